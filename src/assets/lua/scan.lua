function solve()
  for try = 0, 999 do
    local t = try * $step
    if math.abs(gap(t)) < tolerance then
      return t
    end
  end
end
