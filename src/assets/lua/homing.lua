local divisor, most = $divisor, $most
local push, dt = $push, $tick -- for each tick
local vx, vy = velocity.x, velocity.y
local v = math.sqrt(vx * vx + vy * vy)
local d, w = 0, 0 -- sideways: place, speed

function position(t)
  if v == 0 then return start.x, start.y end
  local fx, fy = vx / v, vy / v -- forwards
  local x, y = shooter(t)
  x, y = x - start.x, y - start.y
  if t > 0 then
    d = d + w * dt
    local want = (x * fy - y * fx - d) / divisor
    if x * fx + y * fy < v * t then -- passed
      w = w - math.max(-push, math.min(w, push))
    elseif w < want and w < most then
      w = w + push
    elseif w > want and w > -most then
      w = w - push
    end
  end
  return start.x + vx * t + fy * d,
         start.y + vy * t - fx * d
end
