function solve()
  local t, step, last = $start, $nudge, nil
  for try = 1, 200 do
    local g = gap(t)
    if math.abs(g) <= tolerance then
      return t
    end
    if last then -- a chord needs two tries
      step = step * (g / (last - g))
    end
    t, last = t + step, g
    if not (t >= 0 and t <= horizon) then
      return nil
    end
  end
end
