-- The running state of one call. Its motion is a closed form of its own time.

local folder = (...):match("^.*[./]")
local Glide = require(folder .. "glide")
local KINDS = require(folder .. "kinds")
local Track = require(folder .. "track")
local maths = require(folder .. "maths")
local presets = require(folder .. "presets")
local tables = require(folder .. "tables")

local HAIR, hypot, outline, ceiling = maths.HAIR, maths.hypot, presets.outline, presets.ceiling
local nearness_at, class, filtered = presets.nearness_at, tables.class, tables.filtered
local floor, max, min, INFINITY = math.floor, math.max, math.min, math.huge

local Play = class()

function Play.new(preset, cause, tracks, trauma)
  return setmetatable({
    number = cause.number, -- of its handle, by which a log knows it
    part = cause.part,
    seed = cause.seed,
    falloff = preset.falloff,
    tracks = tracks,
    trauma = trauma or false,
    sustained = #filtered(tracks, Track.is_sustained) > 0,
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
    stop_at = INFINITY,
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
  if time >= self.stop_at - HAIR then
    self.time = min(self.stop_at, time) -- at that very moment, whatever the frame rate
    self:stop()
    self.time = time
  end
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
  if self.trauma or self.part == "object" then return end
  if self.at and self.at[1] == at[1] and self.at[2] == at[2] then return end
  self.at = at
  self:hear_from(listener[1], listener[2], over)
end

--- Go on as another call of its preset asks.
function Play:steer_to(cause, listener)
  self.stop_at = self.time + cause.duration
  if cause.at then
    self:set_place(cause.at, listener, Glide.TIME)
  else
    self.at, self.nearness = nil, self.nearness:towards(1, self.time, Glide.TIME)
  end
  self.strength = self.strength:towards(cause.strength, self.time, Glide.TIME)
  self:set_rate(cause.rate, Glide.TIME)
end

--- Crossfade its sustained layers to these. One-shot layers finish as they began.
function Play:retune(preset, tracks)
  local time = self.time
  self.falloff = preset.falloff
  if not preset.falloff then self.nearness = self.nearness:towards(1, time, Glide.TIME) end
  if self.trauma then self.trauma:retune(preset.trauma, time) end
  for _, track in ipairs(filtered(self.tracks, Track.is_sustained)) do
    local weight = track.weight and track.weight:at(time) or 1
    track.weight = Glide.new(weight, 0, time, time + Glide.TIME)
  end
  for _, track in ipairs(tracks) do
    track.weight = Glide.new(0, 1, time, time + Glide.TIME)
    table.insert(self.tracks, track)
  end
end

--- `over` takes the place of each layer's release.
function Play:stop(over)
  local time, clock, tracks = self.time, self:clock(self.time), self.tracks
  self.ending, self.travelling, self.stop_at = true, false, INFINITY
  for i = #tracks, 1, -1 do
    local layer = tracks[i].layer
    local unseen = clock < layer.delay - HAIR or (time == 0 and layer.starts_at_rest)
    local release = over or layer.release
    if unseen or release == 0 then self:drop(i) else tracks[i]:release(time, release) end
  end
  if self.trauma then
    self.trauma.hits = {}
    if #tracks == 0 or time == 0 then self:finish() end -- at time 0, none of the level shows yet
  end
end

--- Fade out for a restart. Returns the most of its amplitude that it can still reach.
function Play:give_way(to)
  self.unscaled = self.unscaled or to.unscaled -- or a time scale of 0 would hold it under that
  if self.time <= self.arrival + HAIR then self:finish() end -- it has not moved yet
  self.ending, self.weight = true, self.weight:towards(0, self.time, Glide.TIME)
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

function Play:is_going()
  return not self.over
end

return Play
