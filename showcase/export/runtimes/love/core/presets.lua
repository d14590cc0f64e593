-- What follows from a preset's numbers alone.

local folder = (...):match("^.*[./]")
local maths = require(folder .. "maths")
local tables = require(folder .. "tables")

local smoothstep, count_up_to, filtered = maths.smoothstep, maths.count_up_to, tables.filtered
local cos, sqrt, pi = math.cos, math.sqrt, math.pi

local EASE_IN = {
  none = function() return 1 end,
  linear = function(u) return u end,
  quad = function(u) return u ^ 2 end,
  cubic = function(u) return u ^ 3 end,
  quart = function(u) return u ^ 4 end,
  quint = function(u) return u ^ 5 end,
  sine = function(u) return 1 - cos(u * pi / 2) end,
  expo = function(u) return (2 ^ (10 * u) - 1) / 1023 end,
  circ = function(u) return 1 - sqrt(1 - u * u) end,
}

local function ease(layer, u)
  local ease_in = EASE_IN[layer.easing]
  if layer.side == "in" then return ease_in(u) end
  if layer.side == "out" then return 1 - ease_in(1 - u) end
  return u < 0.5 and ease_in(2 * u) / 2 or 1 - ease_in(2 - 2 * u) / 2
end

local function envelope(layer, age)
  local shape = 1
  if age > layer.fade_from then
    shape = ease(layer, (layer.fade_until - age) / (layer.fade_until - layer.fade_from))
  elseif age < layer.attack then
    shape = age / layer.attack
  end
  return shape * 2 ^ (-age / layer.half_life)
end

--- The most that a motion can still reach. Motors follow this, as swings pass through zero.
local function outline(layer, age)
  local times, levels = layer.outline_times, layer.outline_levels
  local i = count_up_to(times, age)
  if i == #times then return levels[i] end
  return levels[i] + (levels[i + 1] - levels[i]) * (age - times[i]) / (times[i + 1] - times[i])
end

--- No gain that is still to come is higher than this.
local function ceiling(layer, age)
  return age < layer.attack and 1 or envelope(layer, age)
end

--- A play of it goes on until it is stopped.
local function lasts(preset)
  if preset.trauma then return preset.trauma.decay == 0 end
  return #filtered(preset.layers, function(layer) return layer.sustained end) > 0
end

local function nearness_at(falloff, distance)
  return smoothstep((falloff.far - distance) / (falloff.far - falloff.near))
end

--- A call with no object makes one play, "alone". One with an object makes "view" and "object".
local function is_in(layer, part)
  if part == "alone" then return layer.moves ~= "object" end
  return (layer.moves or "object") == part
end

return {
  envelope = envelope, outline = outline, ceiling = ceiling, lasts = lasts,
  nearness_at = nearness_at, is_in = is_in,
}
