-- What the rest does with tables.

local function class()
  local methods = {}
  methods.__index = methods
  return methods
end

local function filtered(list, keep)
  local kept = {}
  for _, item in ipairs(list) do
    if keep(item) then kept[#kept + 1] = item end
  end
  return kept
end

return {
  class = class, filtered = filtered,
}
