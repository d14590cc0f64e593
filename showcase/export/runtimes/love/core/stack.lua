-- The plays of one preset, oldest first, and what a new play does to the others.

local folder = (...):match("^.*[./]")
local Glide = require(folder .. "glide")
local Play = require(folder .. "play")
local Track = require(folder .. "track")
local Trauma = require(folder .. "trauma")
local maths = require(folder .. "maths")
local presets = require(folder .. "presets")
local tables = require(folder .. "tables")

local HAIR, lasts, is_in, class = maths.HAIR, presets.lasts, presets.is_in, tables.class
local filtered, max, min, INFINITY = tables.filtered, math.max, math.min, math.huge

local function is_one_shot(track) return not track.layer.sustained end
local function is_counted(play) return not (play.ending or play.trauma) end

local Stack = class()

function Stack.new(preset, loop)
  return setmetatable({ preset = preset, loop = loop, plays = {} }, Stack)
end

function Stack:tracks_for(cause)
  local tracks = {}
  for i, layer in ipairs(self.preset.layers) do
    if is_in(layer, cause.part) then
      tracks[#tracks + 1] = Track.new(self.preset, i - 1, cause.seed, self.loop)
    end
  end
  return tracks
end

function Stack:retune(preset, loop)
  self.preset, self.loop = preset, loop
  for _, play in ipairs(self.plays) do
    if play.trauma and not preset.trauma then
      play:stop()
    elseif not play.ending and (play.sustained or play.trauma) then
      play:retune(preset, filtered(self:tracks_for(play), Track.is_sustained))
    end
  end
end

--- Returns what its handle holds. Hits on one level of trauma get the same list.
function Stack:start(cause)
  local preset, tracks = self.preset, self:tracks_for(cause)
  local plays = preset.trauma and self:hit(cause, tracks)
    or { self:add(Play.new(preset, cause, tracks)) }
  for _, play in ipairs(cause.duration < INFINITY and plays or {}) do
    play.stop_at = play.time + (cause.arrival + cause.duration)
  end
  return plays
end

function Stack:hit(cause, tracks)
  local preset = self.preset
  if not self.main or self.main.ending then
    -- Strength, distance and fatigue go into the level, hit by hit.
    local plain = {
      strength = 1, nearness = 1, freshness = 1, arrival = 0,
      number = cause.number, seed = cause.seed, part = cause.part,
      rate = cause.rate, aim = cause.aim, unscaled = cause.unscaled,
    }
    local sustained = filtered(tracks, Track.is_sustained)
    self.main = Play.new(preset, plain, sustained, Trauma.new(preset.trauma))
    self.trauma_plays = { self.main } -- and then the one-shots of its hits
    table.insert(self.plays, self.main)
  end
  local main, plays = self.main, self.trauma_plays
  main.stop_at = INFINITY -- the latest hit decides
  main.trauma:hit(cause, main.time)
  if not main.trauma:land(main.time) then main:finish() end
  cause.number = main.number
  table.insert(plays, self:add(Play.new(preset, cause, filtered(tracks, is_one_shot))))
  for i = #plays, 2, -1 do
    if plays[i].over then table.remove(plays, i) end
  end
  return plays
end

function Stack:add(play)
  if #play.tracks == 0 or (play.nearness.target == 0 and not play.sustained) then
    play:finish() -- it is not felt, so it must not displace a play that is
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
  play.weight = Glide.new(1 - min(left, 1), 1, play.time, play.time + Glide.TIME)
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
      self.plays = filtered(self.plays, Play.is_going)
      return
    end
  end
end

return Stack
