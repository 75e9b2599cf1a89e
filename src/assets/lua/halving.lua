function solve()
  local t, step = 0, $step
  for try = 1, 52 do
    t = t + step
    local g = gap(t)
    if g < tolerance and g > -tolerance then
      return t
    end
    if step * g < 0 then -- overshot
      step = step / -2
    end
  end
end
