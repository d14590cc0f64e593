-- Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake.

local folder = (...):match("^.*[./]")
local Glide = require(folder .. "glide")
local maths = require(folder .. "maths")
local tables = require(folder .. "tables")

local HAIR, class, max, min = maths.HAIR, tables.class, math.max, math.min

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
  self.settings, self.exponent = settings, self.exponent:towards(settings.exponent, now, Glide.TIME)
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
    self.felt = Glide.new(before * self.felt:at(time) / self.level, 1, time, time + Glide.TIME)
  end
  return #self.hits > 0 or self:level_at(now) > HAIR
end

function Trauma:level_at(time)
  return max(self.level - self.settings.decay * max(time - self.level_time, 0), 0)
end

function Trauma:scale_at(time)
  return (self:level_at(time) * self.felt:at(time)) ^ self.exponent:at(time)
end

return Trauma
