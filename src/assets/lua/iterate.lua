function solve()
  local t = $start
  for try = 1, 200 do
    local g = gap(t)
    if math.abs(g) <= tolerance then
      return t
    end
    local distance = g + speed * t
    t = distance / speed
    if t > horizon then return nil end
  end
end
