function solve()
  local t = $start
  for try = 1, 200 do
    local g = gap(t)
    if math.abs(g) <= tolerance then
      return t
    end
    t = t - g / slope(t)
    if not (t >= 0 and t <= horizon) then
      return nil
    end
  end
end
