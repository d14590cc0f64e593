-- What a game said in `play`, and how the listener and the object stood to it.

local folder = (...):match("^.*[./]")
local maths = require(folder .. "maths")
local checks = require(folder .. "checks")
local presets = require(folder .. "presets")

local hypot, aim_along, is_finite = maths.hypot, maths.aim_along, checks.is_finite
local non_negative, finite_point = checks.non_negative, checks.finite_point
local whole_number, checked_options = checks.whole_number, checks.checked_options
local nearness_at, min, INFINITY = presets.nearness_at, math.min, math.huge

local OPTIONS = {
  on = true, at = true, direction = true, strength = true, rate = true, duration = true,
  seed = true, ignore_time_scale = true,
}

local causes = {}

function causes.checked(options)
  options = checked_options(options, OPTIONS)
  if options.direction ~= nil then finite_point("direction", options.direction) end
  return options
end

--- Where an object is, if it says so.
function causes.place_of(thing)
  if type(thing) == "table" and is_finite(thing.x) and is_finite(thing.y) then
    return thing.x, thing.y
  end
end

local function aim_of(shaker, x, y)
  local aim = aim_along(x, y)
  return aim and { shaker:to_view(aim[1], aim[2]) }
end

function causes.of_view(shaker, preset, options)
  local cause = {
    part = options.on and "view" or "alone",
    strength = non_negative("strength", options.strength, 1),
    rate = non_negative("rate", options.rate, 1),
    duration = options.duration == nil and INFINITY or non_negative("duration", options.duration),
    seed = options.seed ~= nil and whole_number("seed", options.seed),
    unscaled = options.ignore_time_scale,
    aim = options.direction and aim_of(shaker, finite_point("direction", options.direction)),
    nearness = 1, -- what falloff leaves of it
    arrival = 0, -- seconds until it gets here
  }
  cause.is_aimed = cause.aim ~= nil
  if options.at == nil then return cause end
  cause.at = { finite_point("at", options.at) }
  cause.listener = { finite_point("listener", shaker.listener) }
  local x, y = cause.listener[1] - cause.at[1], cause.listener[2] - cause.at[2]
  cause.on_screen = { shaker:to_screen(cause.at[1], cause.at[2]) }
  cause.aim = cause.aim or aim_of(shaker, x, y)
  if preset.falloff then
    cause.nearness = nearness_at(preset.falloff, hypot(x, y))
    cause.arrival = min(hypot(x, y), preset.falloff.far) / preset.falloff.speed
  end
  return cause
end

--- Distance weakens only the view's layers.
function causes.of_object(shaker, cause, thing)
  local own = {
    part = "object", nearness = 1, arrival = 0,
    number = cause.number, seed = cause.seed, strength = cause.strength, rate = cause.rate,
    duration = cause.duration, unscaled = cause.unscaled, aim = cause.aim,
  }
  local x, y = causes.place_of(thing)
  if not x then return own end
  own.on_screen = { shaker:to_screen(x, y) }
  if cause.at and not cause.is_aimed then
    own.aim = aim_of(shaker, x - cause.at[1], y - cause.at[2])
  end
  return own
end

return causes
