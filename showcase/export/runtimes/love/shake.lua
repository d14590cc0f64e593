-- Plays the presets of presets.lua, with the motion that they have in Python. It knows of no
-- engine, and needs LuaJIT 2.1 for its 64-bit numbers. Units are pixels, degrees, seconds and
-- hertz; y is up. A wrong call raises an error and changes nothing.

local bit = require("bit")
local folder = (... or ""):match("^(.*[./])") or ""

local abs, cos, floor, max, min = math.abs, math.cos, math.floor, math.max, math.min
local sin, sqrt, pi, INFINITY = math.sin, math.sqrt, math.pi, math.huge
local band, bxor, rshift = bit.band, bit.bxor, bit.rshift

local BANK_VERSION = 1
local GLIDE_TIME = 0.05
local PAUSE_TIME = 0.15
local PIXELS_PER_DEGREE, PIXELS_PER_ZOOM = 6, 360 -- at the edge of a view that is 720 high
local HAIR = 1e-9 -- summed frame times may fall this far short of the time that they add up to
local HUGE = 1e12 -- more counts as this much, so that no product overflows
local LONGEST_RECORDING = 300
local NOISE_SIZE = 32768
local BACKWARDS = -0.9817 -- the speed of a second reading of the noise, so that no pair repeats
local GOLDEN = 0x9E3779B97F4A7C15ULL

---@alias shake.Point {[1]: number, [2]: number}|{x: number, y: number}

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

-- Checks on a game's arguments. They run before anything changes.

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

-- Arithmetic

local function smoothstep(u)
  return u <= 0 and 0 or u >= 1 and 1 or u * u * (3 - 2 * u)
end

local function hypot(x, y)
  local longer = max(abs(x), abs(y)) -- their squares could overflow
  if longer == 0 or longer == INFINITY then return longer end
  return longer * sqrt((x / longer) ^ 2 + (y / longer) ^ 2)
end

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

--- How many of the rising `times` are not after `time`.
local function count_up_to(times, time)
  local low, high = 0, #times
  while low < high do
    local middle = floor((low + high) / 2) + 1
    if times[middle] <= time then low = middle else high = middle - 1 end
  end
  return low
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

local function aim_along(x, y)
  local length = hypot(x, y)
  return length > 0 and length < INFINITY and { x / length, y / length } or nil
end

--- 64 well-stirred bits for the `index`th use of `seed`. The mixer is SplitMix64's.
local function mix(seed, index)
  local bits = seed * 0xD1342543DE82EF95ULL + (index + 1) * GOLDEN
  bits = bxor(bits, rshift(bits, 30)) * 0xBF58476D1CE4E5B9ULL
  bits = bxor(bits, rshift(bits, 27)) * 0x94D049BB133111EBULL
  return bxor(bits, rshift(bits, 31))
end

local function random_channels(seed, index)
  local bits = mix(seed, index)
  local low, high = tonumber(band(bits, 0xFFFFFFFFULL)), tonumber(rshift(bits, 32))
  return low % 65536 / 32767.5 - 1, floor(low / 65536) / 32767.5 - 1,
    high % 65536 / 32767.5 - 1, floor(high / 65536) / 32767.5 - 1
end

local unpacked = setmetatable({}, { __mode = "k" })

--- The loop of noise, counted from 0.
local function unpack_noise(packed)
  if not unpacked[packed] then
    local loop, a, b, c, d = {}, 0, 0, 0, 0
    for i, step in ipairs(packed) do
      a = a + step
      b = b + a
      c = c + b
      d = d + c
      loop[i - 1] = d / 2 ^ 23
    end
    unpacked[packed] = loop
  end
  return unpacked[packed]
end

local function noise_at(loop, place, octaves)
  local whole = floor(place)
  local i, sum, stride = whole % NOISE_SIZE, 0, 1
  for octave = 0, octaves - 1 do
    local entry = i * stride + octave * 7919
    local from, to = loop[entry % NOISE_SIZE], loop[(entry + stride) % NOISE_SIZE]
    sum, stride = sum + (from + (to - from) * (place - whole)) / stride, stride * 2
  end
  return sum
end

-- The kinds: x, y, roll and zoom, each within ±1, `t` seconds in.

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

--- A soft cap: the factor that keeps `size` under `limit`, and leaves small sizes alone.
local function shrink(size, limit)
  local knee = limit * 0.6
  if size <= knee then return 1 end
  local room = (limit - knee) * (1 - 1e-12)
  return room > 0 and (knee + room * math.tanh((size - knee) / room)) / size or 0
end

local STAGES = {}

function STAGES.limit(stage, x, y, roll, zoom)
  local factor = shrink(sqrt(x * x + y * y), stage.pixels)
  return x * factor, y * factor,
    roll * shrink(abs(roll), stage.roll), zoom * shrink(abs(zoom), stage.zoom)
end

function STAGES.axes(stage, x, y, roll, zoom)
  return x * stage.x, y * stage.y, roll * stage.roll, zoom * stage.zoom
end

-- Playback: a shaker has a Stack for each preset, which has a Play for each call, which has a
-- Track for each layer.

--- A value that goes in a straight line from `origin` at time `start` to `target` at `finish`.
local Glide = class()

function Glide.new(origin, target, start, finish)
  return setmetatable({ origin = origin, target = target, start = start, finish = finish }, Glide)
end

function Glide.steady(value)
  return Glide.new(value, value, 0, 0)
end

function Glide:at(time)
  if time >= self.finish then return self.target end
  if time <= self.start then return self.origin end
  local share = (time - self.start) / (self.finish - self.start)
  return self.origin + (self.target - self.origin) * share
end

function Glide:towards(target, time, over)
  return target == self.target and self or Glide.new(self:at(time), target, time, time + over)
end

--- The integral from `start` to `time`.
function Glide:area(time)
  if time <= self.start then return (time - self.start) * self.origin end
  local gliding = min(time, self.finish)
  local ramp = (gliding - self.start) * (self.origin + self:at(gliding)) / 2
  return ramp + (time - gliding) * self.target
end

--- One layer of one play.
local Track = class()

function Track.new(preset, index, play_seed, loop)
  local layer = preset.layers[index + 1]
  local seed = layer.seed and 0LL + layer.seed or rshift(mix(play_seed, index), 33)
  return setmetatable({
    layer = layer,
    index = index,
    group = preset.group,
    seed = seed,
    loop = loop,
    first = tonumber(band(rshift(seed * GOLDEN, 24), NOISE_SIZE - 1)), -- its places in the noise
    second = tonumber(rshift(seed * GOLDEN, 49)),
    -- A one-shot leaves along its direction. Sustained ones must not move in step.
    phase = layer.sustained and 2 * pi * (tonumber(rshift(mix(seed, 1), 11)) / 2 ^ 53) or 0,
    released_at = INFINITY,
    weight = false, -- or a Glide: its side of the crossfade from one bank to the next
  }, Track)
end

function Track:is_over(time, age)
  if self.weight and self.weight.target == 0 and self.weight:at(time) <= HAIR then return true end
  return age >= self.layer.lifetime - HAIR or self.layer.release - (time - self.released_at) <= HAIR
end

--- What its delay, envelope, release and weight leave of it.
function Track:level(time, age)
  if age <= -HAIR then return 0 end
  local level = envelope(self.layer, max(age, 0))
  if self.weight then level = level * self.weight:at(time) end
  if time < self.released_at then return level end
  return level * smoothstep(1 - (time - self.released_at) / self.layer.release)
end

--- The pixels that it can still reach. One that a new bank has replaced has none.
function Track:force(age)
  if self.weight and self.weight.target == 0 then return 0 end
  local layer = self.layer
  local turning = abs(layer.roll) * PIXELS_PER_DEGREE + abs(layer.zoom) * PIXELS_PER_ZOOM
  local reach = max(layer.size_x, layer.size_y) + turning
  return reach * ceiling(layer, age) * outline(layer, max(age, 0))
end

--- Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake.
local Trauma = class()

function Trauma.new(settings)
  return setmetatable({
    settings = settings,
    exponent = Glide.steady(settings.exponent),
    hits = {}, -- those that are on their way, the next first
    level = 0,
    level_time = 0,
    felt = Glide.steady(1), -- the share of a level that has just risen which shows already
  }, Trauma)
end

function Trauma:retune(settings, now)
  self.level, self.level_time = self:level_at(now), now
  self.settings, self.exponent = settings, self.exponent:towards(settings.exponent, now, GLIDE_TIME)
end

function Trauma:hit(cause, now)
  local amount = self.settings.add * cause.strength * cause.nearness * cause.freshness
  local time, place = now + cause.arrival, #self.hits
  while place > 0 and self.hits[place].time > time do place = place - 1 end
  if amount > 0 then table.insert(self.hits, place + 1, { time = time, amount = amount }) end
end

--- Add the hits that have arrived by `now`. Returns whether anything is left.
function Trauma:land(now)
  while self.hits[1] and self.hits[1].time <= now + HAIR do
    local hit = table.remove(self.hits, 1)
    local time = hit.time
    local before = self:level_at(time)
    self.level, self.level_time = min(before + hit.amount, 1), time
    self.felt = Glide.new(before * self.felt:at(time) / self.level, 1, time, time + GLIDE_TIME)
  end
  return #self.hits > 0 or self:level_at(now) > HAIR
end

function Trauma:level_at(time)
  return max(self.level - self.settings.decay * max(time - self.level_time, 0), 0)
end

function Trauma:scale_at(time)
  return (self:level_at(time) * self.felt:at(time)) ^ self.exponent:at(time)
end

--- The running state of one call. Its motion is a closed form of its own time.
local Play = class()

local function is_sustained(track) return track.layer.sustained end
local function is_one_shot(track) return not track.layer.sustained end
local function is_going(play) return not play.over end
local function is_counted(play) return not (play.ending or play.trauma) end

function Play.new(preset, cause, tracks, trauma)
  return setmetatable({
    number = cause.number, -- of its handle, by which a log knows it
    seed = cause.seed,
    falloff = preset.falloff,
    tracks = tracks,
    trauma = trauma or false,
    sustained = #filtered(tracks, is_sustained) > 0,
    at = cause.at,
    aim = cause.aim,
    arrival = cause.arrival,
    unscaled = cause.unscaled,
    strength = Glide.steady(cause.strength),
    nearness = Glide.steady(cause.nearness),
    freshness = cause.freshness,
    weight = Glide.steady(1), -- its side of a restart's crossfade
    rate = Glide.new(cause.rate, cause.rate, cause.arrival, cause.arrival),
    reading = 0, -- of its clock, at the start of the rate's glide
    time = 0,
    ending = false, -- it is stopped, replaced or over
    over = false,
    travelling = false, -- it restarts its preset when it arrives
  }, Play)
end

--- The time that its layers see, which is 0 on arrival.
function Play:clock(time)
  return time < self.arrival - HAIR and -INFINITY or self.reading + self.rate:area(time)
end

--- What its preset is now multiplied by, apart from a restart's crossfade.
function Play:size()
  return self.strength:at(self.time) * self.nearness:at(self.time) * self.freshness
end

--- What it can still reach, in whole millionths of a pixel, so that like plays are equal.
function Play:force()
  local clock, left = self:clock(self.time), 0
  for _, track in ipairs(self.tracks) do left = left + track:force(clock - track.layer.delay) end
  return floor(self:size() * left * 1e6 + 0.5)
end

function Play:gain()
  local time = self.time
  local gain = self:size() * self.weight:at(time)
  return self.trauma and gain * self.trauma:scale_at(time) or gain
end

function Play:advance(dt, time_scale)
  local time = self.time + (self.unscaled and dt or dt * time_scale)
  self.time = time
  local is_replaced = self.weight.target == 0 and time >= self.weight.finish - HAIR
  if is_replaced or (self.trauma and not self.trauma:land(time)) then return self:finish() end
  local clock, tracks = self:clock(time), self.tracks
  for i = #tracks, 1, -1 do
    if tracks[i]:is_over(time, clock - tracks[i].layer.delay) then self:drop(i) end
  end
end

function Play:add_offset(sum, gains)
  local clock, gain, aim = self:clock(self.time), self:gain(), self.aim
  for _, track in ipairs(self.tracks) do
    local layer = track.layer
    local age, motion = clock - layer.delay, layer.motion
    local size = gain * gains[track.group] * track:level(self.time, age)
    if size ~= 0 then
      local x, y, roll, zoom = KINDS[motion.kind](motion, track, max(age, 0))
      if aim and layer.aimed then x, y = x * aim[1] - y * aim[2], x * aim[2] + y * aim[1] end
      sum.x, sum.y = sum.x + size * layer.size_x * x, sum.y + size * layer.size_y * y
      sum.roll, sum.zoom = sum.roll + size * layer.roll * roll, sum.zoom + size * layer.zoom * zoom
    end
  end
end

function Play:motors(gains)
  local clock, gain, low, high = self:clock(self.time), self:gain(), 0, 0
  for _, track in ipairs(self.tracks) do
    local layer = track.layer
    local age = clock - layer.delay
    local reach = track:level(self.time, age) * outline(layer, max(age, 0))
    local size = gain * gains[track.group] * reach
    low, high = low + size * layer.motor_low, high + size * layer.motor_high
  end
  return low, high
end

function Play:set_rate(rate, over)
  if rate == self.rate.target then return end
  local start = max(self.time, self.arrival)
  self.reading, self.rate = self:clock(start), self.rate:towards(rate, start, over)
end

function Play:hear_from(x, y, over)
  if self.at and self.falloff then
    local nearness = nearness_at(self.falloff, hypot(x - self.at[1], y - self.at[2]))
    self.nearness = self.nearness:towards(nearness, self.time, over)
  end
end

function Play:set_place(at, listener, over)
  if self.trauma or (self.at and self.at[1] == at[1] and self.at[2] == at[2]) then return end
  self.at = at
  self:hear_from(listener[1], listener[2], over)
end

--- Go on as another call of its preset asks.
function Play:steer_to(cause, listener)
  if cause.at then
    self:set_place(cause.at, listener, GLIDE_TIME)
  else
    self.at, self.nearness = nil, self.nearness:towards(1, self.time, GLIDE_TIME)
  end
  self.strength = self.strength:towards(cause.strength, self.time, GLIDE_TIME)
  self:set_rate(cause.rate, GLIDE_TIME)
end

--- Crossfade its sustained layers to these. One-shot layers finish as they began.
function Play:retune(preset, tracks)
  local time = self.time
  self.falloff = preset.falloff
  if not preset.falloff then self.nearness = self.nearness:towards(1, time, GLIDE_TIME) end
  if self.trauma then self.trauma:retune(preset.trauma, time) end
  for _, track in ipairs(filtered(self.tracks, is_sustained)) do
    local weight = track.weight and track.weight:at(time) or 1
    track.weight = Glide.new(weight, 0, time, time + GLIDE_TIME)
  end
  for _, track in ipairs(tracks) do
    track.weight = Glide.new(0, 1, time, time + GLIDE_TIME)
    table.insert(self.tracks, track)
  end
end

function Play:stop()
  local time, clock, tracks = self.time, self:clock(self.time), self.tracks
  self.ending = true
  for i = #tracks, 1, -1 do
    local layer = tracks[i].layer
    local unseen = clock < layer.delay - HAIR or (time == 0 and layer.starts_at_rest)
    if unseen or layer.release == 0 then
      self:drop(i)
    else
      tracks[i].released_at = min(tracks[i].released_at, time)
    end
  end
  if self.trauma then
    self.trauma.hits = {}
    if #tracks == 0 or time == 0 then self:finish() end -- at time 0, none of the level shows yet
  end
end

--- Fade out for a restart. Returns the most of its amplitude that it can still reach.
function Play:give_way(to)
  self.unscaled = self.unscaled or to.unscaled -- or a hit-stop would hold it under the new one
  if self.time <= self.arrival + HAIR then self:finish() end -- it has not moved yet
  self.ending, self.weight = true, self.weight:towards(0, self.time, GLIDE_TIME)
  local most = 0
  for _, track in ipairs(self.tracks) do
    most = max(most, ceiling(track.layer, self:clock(self.time) - track.layer.delay))
  end
  return most * self.weight:at(self.time)
end

function Play:drop(index)
  table.remove(self.tracks, index)
  -- A level of trauma outlives its layers.
  if #self.tracks == 0 and (self.ending or not self.trauma) then self:finish() end
end

function Play:finish()
  self.tracks, self.ending, self.over = {}, true, true
end

--- A game's hold on one play. It is safe to use after the play is over.
---@class shake.Handle
---@field active boolean True until the play is silent for good, which is after its release.
local Handle = {}

local HANDLE = {
  __index = function(handle, key)
    if key == "active" then return #filtered(handle._plays, is_going) > 0 end
    return Handle[key]
  end,
}

--- With trauma, the one-shots of each hit follow the main play in `_plays`.
local function new_handle(play, shaker)
  return setmetatable({ _plays = { play }, _shaker = shaker }, HANDLE)
end

local function note(shaker, ...)
  if shaker._recorder then shaker._recorder:note(...) end
end

local CHANGES = { strength = true, rate = true, at = true, over = true }

--- Glide to new values over `over` seconds. A new `at` changes the falloff, but not the aim.
---@param change {strength: number?, rate: number?, at: shake.Point?, over: number?}
function Handle:set(change)
  change = checked_options(change, CHANGES)
  local play = self._plays[1]
  local over = non_negative("over", change.over, GLIDE_TIME)
  local strength = non_negative("strength", change.strength, play.strength.target)
  local rate = non_negative("rate", change.rate, play.rate.target)
  local at = change.at ~= nil and { finite_point("at", change.at) }
  local listener = at and { finite_point("listener", self._shaker.listener) }
  if play.over then return end
  if at then play:set_place(at, listener, over) end
  play.strength = play.strength:towards(strength, play.time, over)
  play:set_rate(rate, over)
  note(self._shaker, "set", play.number, strength, rate, at, listener, over)
end

--- Fall to silence over each layer's release.
function Handle:stop()
  if not self.active then return end
  for _, play in ipairs(self._plays) do play:stop() end
  note(self._shaker, "stop", self._plays[1].number)
end

--- The plays of one preset, oldest first, and what a new play does to the others.
local Stack = class()

function Stack.new(preset, loop)
  return setmetatable({ preset = preset, loop = loop, plays = {} }, Stack)
end

function Stack:tracks_for(seed)
  local tracks = {}
  for i = 1, #self.preset.layers do tracks[i] = Track.new(self.preset, i - 1, seed, self.loop) end
  return tracks
end

function Stack:retune(preset, loop)
  self.preset, self.loop = preset, loop
  for _, play in ipairs(self.plays) do
    if play.trauma and not preset.trauma then
      play:stop()
    elseif not play.ending and (play.sustained or play.trauma) then
      play:retune(preset, filtered(self:tracks_for(play.seed), is_sustained))
    end
  end
end

function Stack:start(cause, shaker)
  local preset, tracks = self.preset, self:tracks_for(cause.seed)
  if not preset.trauma then return new_handle(self:add(Play.new(preset, cause, tracks)), shaker) end

  if not self.main or self.main.ending then
    -- Strength, distance and fatigue go into the level, hit by hit.
    local plain = {
      strength = 1, nearness = 1, freshness = 1, arrival = 0,
      number = cause.number, seed = cause.seed,
      rate = cause.rate, aim = cause.aim, unscaled = cause.unscaled,
    }
    self.main = Play.new(preset, plain, filtered(tracks, is_sustained), Trauma.new(preset.trauma))
    self.trauma_handle = new_handle(self.main, shaker)
    table.insert(self.plays, self.main)
  end
  local main, handle, one_shots = self.main, self.trauma_handle, filtered(tracks, is_one_shot)
  main.trauma:hit(cause, main.time)
  main:advance(0, 0)
  if #one_shots > 0 then
    cause.number = main.number
    table.insert(handle._plays, self:add(Play.new(preset, cause, one_shots)))
  end
  handle._plays = filtered(handle._plays, function(play) return play == main or not play.over end)
  return handle
end

function Stack:add(play)
  if play.nearness.target == 0 and not play.sustained then
    play:finish() -- out of earshot, so it must not displace a play that is felt
    return play
  end
  table.insert(self.plays, play)
  if self.preset.stacking == "restart" then
    if play.arrival > 0 then play.travelling = true else self:restart(play) end
  end
  if #self.plays > self.preset.max_plays then self:release_weakest() end
  return play
end

--- The sustained play that a restart would cut, and so steers instead.
function Stack:going_on()
  if self.preset.stacking ~= "restart" or not lasts(self.preset) then return nil end
  return filtered(self.plays, function(play) return is_counted(play) and play.sustained end)[1]
end

--- Of equals, the oldest goes.
function Stack:release_weakest()
  local counted = filtered(self.plays, is_counted)
  while #counted > self.preset.max_plays do
    local weakest, least = 1, INFINITY
    for i, play in ipairs(counted) do
      local force = play:force()
      if force < least then weakest, least = i, force end
    end
    -- One that was played within this frame just ends, so that a flood of plays cannot pile up.
    local play = table.remove(counted, weakest)
    if play.time > 0 then play:stop() else play:finish() end
  end
  self:prune()
end

--- Crossfade to `play`, or end it if it is weaker than what it would cut.
function Stack:restart(play)
  local others = filtered(self.plays, function(one) return one ~= play and not one.travelling end)
  for _, other in ipairs(others) do
    if not (play.sustained or other.ending) and other:force() > play:force() then
      play:finish()
      return self:prune()
    end
  end
  local left = 0 -- what the others have left bounds what it starts with
  for _, other in ipairs(others) do left = left + other:give_way(play) end
  play.travelling = false
  play.weight = Glide.new(1 - min(left, 1), 1, play.time, play.time + GLIDE_TIME)
  self:prune()
end

--- The restart that arrives next, and the wait for it.
function Stack:next_arrival(time_scale)
  local first, soonest = nil, INFINITY
  for _, play in ipairs(self.plays) do
    local speed = play.unscaled and 1 or time_scale
    if play.travelling and not play.ending and speed > 0 then
      local wait = (play.arrival - play.time) / speed
      if wait < soonest then first, soonest = play, wait end
    end
  end
  return first, soonest
end

function Stack:advance(dt, time_scale)
  -- A restart happens at the very moment of its arrival, which may be within `dt`.
  local arriving, wait = self:next_arrival(time_scale)
  while wait <= dt + HAIR do
    wait = min(max(wait, 0), dt)
    for _, play in ipairs(self.plays) do play:advance(wait, time_scale) end
    dt = dt - wait
    if not arriving.ending then self:restart(arriving) end
    arriving, wait = self:next_arrival(time_scale)
  end
  for _, play in ipairs(self.plays) do play:advance(dt, time_scale) end
  self:prune()
end

function Stack:prune()
  for _, play in ipairs(self.plays) do
    if play.over then
      self.plays = filtered(self.plays, is_going)
      return
    end
  end
end

--- Plays presets and sums them into one offset.
---@class shake.Shaker
---@field listener shake.Point Who feels the shakes. A table is followed as it changes.
---@field intensity number The player's setting for all shake. 0 is exactly still.
---@field roll_intensity number The player's setting for roll alone.
---@field gain table<string, number> The player's setting for each group: `shaker.gain.bob = 0`.
---@field time_scale number Multiplies `dt`, for slow motion and hit-stop.
---@field paused boolean Holds every play, and eases the offset to zero. Keep calling `update`.
---@field active boolean Whether any play is still going, or is yet to arrive.
local Shaker = {}

local SETTINGS = {
  intensity = non_negative,
  roll_intensity = non_negative,
  time_scale = non_negative,
  listener = function(name, point) return finite_point(name, point) and point end,
  active = function(name) fail("%s cannot be set", name) end,
  gain = function(name) fail("%s cannot be replaced; set one group, as in gain.bob = 0", name) end,
}

local function all_plays(shaker)
  local plays = {}
  for _, stack in ipairs(shaker._stacks) do
    for _, play in ipairs(stack.plays) do plays[#plays + 1] = play end
  end
  return plays
end

local SHAKER = {
  __index = function(shaker, key)
    if key == "active" then return #filtered(all_plays(shaker), is_going) > 0 end
    return Shaker[key] or shaker._settings[key]
  end,
  __newindex = function(shaker, key, value)
    local check = SETTINGS[key]
    if check then shaker._settings[key] = check(key, value) else rawset(shaker, key, value) end
  end,
}

local function has_group(shaker, group)
  for _, preset in pairs(shaker._presets) do
    if preset.group == group then return true end
  end
  return false
end

local function new_gains(shaker)
  local gains = {}
  return setmetatable({}, {
    __index = function(_, group) return gains[group] or 1 end,
    __newindex = function(_, group, gain)
      gain = non_negative("a gain", gain, 1)
      if not (gains[group] or has_group(shaker, group)) then
        print(("shake: no preset is in the group '%s'"):format(group))
      end
      gains[group] = gain
    end,
  })
end

local function look_up(shaker, name)
  return shaker._presets[name] or fail("there is no preset '%s'", name)
end

local function stack_of(shaker, preset)
  for _, stack in ipairs(shaker._stacks) do
    if stack.preset.name == preset.name then return stack end
  end
end

--- Returns the freshness that the preset had.
local function tire(shaker, preset, size)
  if not preset.fatigue then return 1 end
  local freshness = shaker._tired[preset.name] or 1
  shaker._tired[preset.name] = freshness * (1 - preset.fatigue.drop * min(size, 1))
  shaker._is_tired = true
  return freshness
end

local function recover(shaker, seconds)
  local tired = shaker._tired
  for name, freshness in pairs(tired) do
    local fatigue = shaker._presets[name].fatigue
    local rested = fatigue and freshness + seconds / fatigue.recovery or 1
    tired[name] = rested < 1 and rested or nil
  end
  shaker._is_tired = next(tired) ~= nil -- LuaJIT may not compile a frame that has `next` in it
end

--- It says so once.
local function is_lost(shaker, name)
  local loss = shaker._lost[name]
  if not loss then return false end
  if not loss.is_logged then
    print(("shake: the preset '%s' has gone, so it does not play"):format(name))
  end
  loss.is_logged = true
  return true
end

local PLAY_OPTIONS = {
  at = true, direction = true, strength = true, rate = true, seed = true, ignore_time_scale = true,
}

---@class shake.PlayOptions
---@field at shake.Point? Where its cause is. This aims it away from there and applies the falloff.
---@field direction shake.Point? Its aim, if that is not away from `at`.
---@field strength number? Multiplies its size.
---@field rate number? Multiplies the speed of its clock.
---@field seed integer? Makes its motion depend on this alone. Otherwise each play differs.
---@field ignore_time_scale boolean? Runs on through slow motion and hit-stop.

---@param name string
---@param options shake.PlayOptions?
---@return shake.Handle
function Shaker:play(name, options)
  local preset = look_up(self, name)
  options = checked_options(options, PLAY_OPTIONS)
  local cause = {
    number = self._calls,
    strength = non_negative("strength", options.strength, 1),
    rate = non_negative("rate", options.rate, 1),
    unscaled = options.ignore_time_scale,
    nearness = 1, -- what falloff leaves of it
    arrival = 0, -- seconds until it gets here
  }
  local aim = options.direction ~= nil and aim_along(finite_point("direction", options.direction))
  local listener, on_screen
  if options.at ~= nil then
    cause.at = { finite_point("at", options.at) }
    listener = { finite_point("listener", self.listener) }
    local x, y = listener[1] - cause.at[1], listener[2] - cause.at[2]
    on_screen = { self:to_view(-x, -y) }
    aim = aim or aim_along(x, y)
    if preset.falloff then
      cause.nearness = nearness_at(preset.falloff, hypot(x, y))
      cause.arrival = min(hypot(x, y), preset.falloff.far) / preset.falloff.speed
    end
  end
  cause.aim = aim and { self:to_view(aim[1], aim[2]) }
  if options.seed == nil then
    cause.seed = mix(self._seed, self._unseeded_plays)
    self._unseeded_plays = self._unseeded_plays + 1
  else
    cause.seed = whole_number("seed", options.seed)
  end
  self._calls = self._calls + 1
  -- One-shots that were played in a pause would all fire together on resume.
  if is_lost(self, name) or (self.paused and not lasts(preset)) then
    local unstarted = Play.new(preset, cause, {})
    unstarted:finish()
    return new_handle(unstarted, self)
  end
  local stack = stack_of(self, preset)
  if not stack then
    stack = Stack.new(preset, self._loop)
    table.insert(self._stacks, stack)
  end
  local going_on = stack:going_on()
  if going_on then
    going_on:steer_to(cause, listener)
  else
    cause.freshness = tire(self, preset, cause.strength * cause.nearness)
  end
  local handle = going_on and new_handle(going_on, self) or stack:start(cause, self)
  note(self, "play", handle._plays[1].number, name, cause.seed, cause.unscaled and 1 or 0,
    cause.aim, cause.strength, cause.rate, cause.at, listener, on_screen)
  return handle
end

local function add_stack(sum, stack, settings)
  for _, play in ipairs(stack.plays) do play:add_offset(sum, settings.gain) end
end

--- Make the sum of the plays into the offset.
local function finish_offset(shaker)
  local settings, sum = shaker._settings, shaker._sum
  local x, y, roll, zoom = sum.x, sum.y, sum.roll, sum.zoom
  for _, stage in ipairs(shaker._stages) do
    x, y, roll, zoom = STAGES[stage.stage](stage, x, y, roll, zoom)
  end
  local scale = settings.intensity * smoothstep(1 - shaker._paused_for / PAUSE_TIME)
  roll = roll * settings.roll_intensity
  x, y, roll, zoom = shaker:to_pixels(x * scale, y * scale, roll * scale, zoom * scale)
  sum.x, sum.y, sum.roll, sum.zoom = x + 0, y + 0, roll + 0, zoom + 0 -- which makes -0 plain 0
  return shaker:offset()
end

--- Advance by `dt` seconds. Returns how the camera moves: roll is in degrees clockwise, and the
--- size is multiplied by 1 + zoom.
---@param dt number
---@return number x, number y, number roll, number zoom
function Shaker:update(dt)
  dt = non_negative("dt", dt)
  local settings, stacks, sum = self._settings, self._stacks, self._sum
  local listener_x, listener_y = finite_point("listener", settings.listener)
  local step = self.paused and 0 or dt
  sum.x, sum.y, sum.roll, sum.zoom = 0, 0, 0, 0
  for i = #stacks, 1, -1 do
    local stack = stacks[i]
    for _, play in ipairs(stack.plays) do
      if play.sustained then play:hear_from(listener_x, listener_y, GLIDE_TIME) end
    end
    stack:advance(step, settings.time_scale)
    add_stack(sum, stack, settings)
    if #stack.plays == 0 then table.remove(stacks, i) end
  end
  if self._is_tired then recover(self, step * settings.time_scale) end
  local gone = self._paused_for + (self.paused and dt or -dt)
  self._paused_for = gone > PAUSE_TIME - HAIR and PAUSE_TIME or gone < HAIR and 0 or gone
  if self._recorder then self._recorder:note_update(dt, { listener_x, listener_y }) end
  return finish_offset(self)
end

--- What the last `update` gave.
---@return number x, number y, number roll, number zoom
function Shaker:offset()
  local sum = self._sum
  return sum.x, sum.y, sum.roll, sum.zoom
end

--- For a gamepad's heavy and light motor, each from 0 to 1. It ignores the intensity.
---@return number low, number high
function Shaker:motors()
  if self.paused then return 0, 0 end
  local low, high = 0, 0
  for _, stack in ipairs(self._stacks) do
    for _, play in ipairs(stack.plays) do
      local play_low, play_high = play:motors(self.gain)
      low, high = low + play_low, high + play_high
    end
  end
  return min(low, 1), min(high, 1)
end

--- The level of a preset with `stacking: trauma`, from 0 to 1.
---@param name string
---@return number
function Shaker:trauma(name)
  local stack = stack_of(self, look_up(self, name))
  local main = stack and stack.main
  return main and not main.ending and main.trauma:level_at(main.time) or 0
end

--- Release every play.
function Shaker:stop_all()
  for _, play in ipairs(all_plays(self)) do play:stop() end
  if #self._stacks > 0 then note(self, "stop_all") end
end

--- Be at rest at once, as if newly made. Every setting and the listener stay.
function Shaker:reset()
  for _, play in ipairs(all_plays(self)) do play:finish() end
  self._stacks, self._unseeded_plays = {}, 0
  self._tired, self._is_tired = {}, false -- the freshness of each preset that has less than 1
  self._paused_for = self.paused and PAUSE_TIME or 0 -- seconds of the way out
  self._sum = { x = 0, y = 0, roll = 0, zoom = 0 }
  note(self, "reset", self.paused and 1 or 0)
end

--- Take up other presets and stages. Sustained plays crossfade, and all else stays.
---@param bank table What presets.lua returns.
function Shaker:set_bank(bank)
  if type(bank) ~= "table" or bank.version ~= BANK_VERSION then
    fail("this runtime needs a bank of version %d, from presets.lua", BANK_VERSION)
  end
  local presets, lost = {}, {}
  for _, preset in ipairs(bank.presets) do presets[preset.name] = preset end
  for name, preset in pairs(self._presets) do
    if not presets[name] then presets[name], lost[name] = preset, self._lost[name] or {} end
  end
  self._loop, self._stages = unpack_noise(bank.noise), bank.stages
  self._presets, self._lost = presets, lost
  for _, stack in ipairs(self._stacks) do
    if lost[stack.preset.name] then
      for _, play in ipairs(stack.plays) do play:stop() end
    else
      stack:retune(presets[stack.preset.name], self._loop)
    end
  end
  recover(self, 0)
  if self._recorder then self._recorder:note_bank() end
end

--- Keep the calls of the last seconds. An earlier recorder stops.
---@param seconds number? 30 by default, and 300 at most.
---@return shake.Recorder
function Shaker:record(seconds)
  seconds = non_negative("seconds", seconds, 30)
  if seconds == 0 or seconds > LONGEST_RECORDING then
    fail("seconds must be above 0 and at most %d, not %s", LONGEST_RECORDING, seconds)
  end
  self._recorder = require(folder .. "shake_recorder").new(self, seconds)
  return self._recorder
end

--- For adapters: a direction in the game's world, in the view's axes with y up.
function Shaker.to_view(_, x, y)
  return x, y
end

--- For adapters: an offset in the presets' pixels, as the view shows it.
function Shaker.to_pixels(_, x, y, roll, zoom)
  return x, y, roll, zoom
end

--- For adapters, in a log: the view's width and height, the reference height and the snap.
function Shaker.describe_view() end

--- For adapters: work the offset out again, with the settings as they are now.
---@return number x, number y, number roll, number zoom
function Shaker:refresh_offset()
  if self._recorder then self._recorder:note_seen() end
  local sum = self._sum
  sum.x, sum.y, sum.roll, sum.zoom = 0, 0, 0, 0
  for _, stack in ipairs(self._stacks) do add_stack(sum, stack, self._settings) end
  return finish_offset(self)
end

local shake = {}

---@param bank table What presets.lua returns.
---@param options {seed: integer?, intensity: number?, roll_intensity: number?}?
---@return shake.Shaker
function shake.new(bank, options)
  options = checked_options(options, { seed = true, intensity = true, roll_intensity = true })
  local shaker = setmetatable({
    paused = false,
    _settings = {
      listener = { 0, 0 },
      intensity = non_negative("intensity", options.intensity, 1),
      roll_intensity = non_negative("roll_intensity", options.roll_intensity, 1),
      time_scale = 1,
    },
    _seed = whole_number("seed", options.seed or 0),
    _presets = {}, -- the last version of every preset that it has had
    _lost = {}, -- those that its bank no longer has
    _stacks = {}, -- only those that are playing
    _calls = 0,
    _recorder = false,
  }, SHAKER)
  shaker._settings.gain = new_gains(shaker)
  shaker:reset()
  shaker:set_bank(bank)
  return shaker
end

return shake
