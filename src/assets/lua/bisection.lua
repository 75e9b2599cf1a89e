function solve()
  local t, low, high = 0, 0, nil
  for try = 1, 200 do
    local g = gap(t)
    if math.abs(g) <= tolerance then
      return t
    end
    if g > 0 then low = t else high = t end
    if low == horizon then return nil end
    if high then
      t = (low + high) / 2
    else -- no bracket yet
      t = math.max(2 * low, $tick)
      t = math.min(t, horizon)
    end
  end
end
