-- Where it is at the time t.
function position(t)
  local side = $swing * math.sin(t / $pace)
  return start.x + velocity.x * t + side,
         start.y + velocity.y * t
end
