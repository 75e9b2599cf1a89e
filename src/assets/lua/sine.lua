local a, T = $amplitude, $scale -- size, scale
local dt = $tick -- one tick
local vx, vy = velocity.x, velocity.y
local v = math.sqrt(vx * vx + vy * vy)
-- d: distance from the centre line
-- w: sideways speed
local d0 = $offset
local d, w = d0, v / T * math.sqrt(a^2 - d0^2)

function position(t)
  if t > 0 then
    d = d + w * dt
    w = w - d * (v * v / (T * T)) * dt
  end
  local k = v > 0 and (d - d0) / v or 0
  return start.x + vx * t $plus vy * k,
         start.y + vy * t $minus vx * k
end
