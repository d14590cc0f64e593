-- Checks on a game's arguments. They run before anything changes.

local abs, floor, min, INFINITY = math.abs, math.floor, math.min, math.huge

local HUGE = 1e12 -- more counts as this much, so that no product overflows

local function fail(message, ...)
  error("shake: " .. message:format(...), 0)
end

local function is_finite(value)
  return type(value) == "number" and abs(value) < INFINITY
end

local function non_negative(name, value, default)
  if value == nil then value = default end
  if not (is_finite(value) and value >= 0) then
    fail("%s must be a finite number, 0 or more, not %s", name, value)
  end
  return min(value, HUGE)
end

local function finite_point(name, point)
  if type(point) ~= "table" then fail("%s must be {x, y}, not %s", name, point) end
  local x, y = point.x or point[1], point.y or point[2]
  if not (is_finite(x) and is_finite(y)) then
    fail("%s must be two finite numbers, not %s and %s", name, x, y)
  end
  return x, y
end

local function whole_number(name, value)
  if not (is_finite(value) and value == floor(value) and abs(value) < 2 ^ 63) then
    fail("%s must be a whole number, not %s", name, value)
  end
  return 0LL + value
end

local function checked_options(options, known)
  if options == nil then return {} end
  if type(options) ~= "table" then fail("options must be a table, not %s", options) end
  for name in pairs(options) do
    if not known[name] then fail("there is no option '%s'", name) end
  end
  return options
end

--- The `over` of a stop. Any other argument is let be, since a stop may serve as a callback.
local function over_of(options)
  local over = type(options) == "table" and rawget(options, "over") or nil
  return over and non_negative("over", over)
end

return {
  fail = fail, is_finite = is_finite, non_negative = non_negative, finite_point = finite_point,
  whole_number = whole_number, checked_options = checked_options, over_of = over_of,
}
