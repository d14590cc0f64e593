-- The motion of each kind of layer: x, y, roll and zoom, each within ±1, `t` seconds in.

local folder = (...):match("^.*[./]")
local maths = require(folder .. "maths")

local NOISE_SIZE, smoothstep, count_up_to = maths.NOISE_SIZE, maths.smoothstep, maths.count_up_to
local random_channels, noise_at, abs = maths.random_channels, maths.noise_at, math.abs
local cos, floor, min, sin, sqrt, pi = math.cos, math.floor, math.min, math.sin, math.sqrt, math.pi

local BACKWARDS = -0.9817 -- the speed of a second reading of the noise, so that no pair repeats

local KINDS = {}

function KINDS.directional(motion, track, t)
  local angle = track.phase + motion.speed * t
  local swing = motion.triangle and abs((angle * 2 / pi - 1) % 4 - 2) - 1 or sin(angle)
  local x, y = motion.x, motion.y
  if motion.stray > 0 then
    local way = t * motion.stray_speed
    x = x + motion.stray * noise_at(track.loop, track.first + way, 1)
    y = y + motion.stray * noise_at(track.loop, track.second + way * BACKWARDS, 1)
  end
  local along = swing / sqrt(x * x + y * y)
  return x * along, y * along, swing, swing
end

function KINDS.noise(motion, track, t)
  local loop, octaves, scale, layer = track.loop, motion.octaves, motion.scale, track.layer
  local p, q = track.first + t * motion.speed, track.second + t * motion.speed * BACKWARDS
  return scale * noise_at(loop, p, octaves), scale * noise_at(loop, q, octaves),
    layer.roll == 0 and 0 or scale * noise_at(loop, p + NOISE_SIZE / 2, octaves),
    layer.zoom == 0 and 0 or scale * noise_at(loop, q + NOISE_SIZE / 2, octaves)
end

function KINDS.rumble(motion, track, t)
  local index, u = math.modf(t * motion.rate)
  if motion.smooth then u = smoothstep(u) end
  local x, y, roll, zoom = random_channels(track.seed, index)
  local to_x, to_y, to_roll, to_zoom = random_channels(track.seed, index + 1)
  return x + (to_x - x) * u, y + (to_y - y) * u,
    roll + (to_roll - roll) * u, zoom + (to_zoom - zoom) * u
end

function KINDS.random(motion, track, t)
  -- Summed frame times fall a hair short, and would pick the point before.
  local x, y, roll, zoom = random_channels(track.seed, floor(t * motion.rate + 1e-6))
  if motion.square then return x, y, roll, zoom end
  local radius = sqrt((x + 1) / 2)
  return radius * cos(pi * y), radius * sin(pi * y), roll, zoom
end

function KINDS.spring(motion, _, t)
  local swing = math.exp(-motion.decay * t) * sin(motion.speed * t) / motion.crest
  return motion.x * swing, motion.y * swing, swing, swing
end

function KINDS.bob(motion, _, t)
  local rise = sin(motion.speed * t)
  return motion.sway * cos(motion.sway_speed * t), rise, rise, rise
end

local function on_spline(motion, i, channel, span, u)
  local from, to = motion.values[i][channel], motion.values[i + 1][channel]
  return from + (to - from) * u * u * (3 - 2 * u)
    + motion.slopes[i][channel] * span * u * (1 - u) ^ 2
    + motion.slopes[i + 1][channel] * span * u * u * (u - 1)
end

function KINDS.curve(motion, _, t)
  local times = motion.times
  t = motion.loop and math.fmod(t, times[#times]) or min(t, times[#times])
  local i = min(count_up_to(times, t), #times - 1)
  local span = times[i + 1] - times[i]
  local u = (t - times[i]) / span
  return on_spline(motion, i, 1, span, u), on_spline(motion, i, 2, span, u),
    on_spline(motion, i, 3, span, u), on_spline(motion, i, 4, span, u)
end

return KINDS
