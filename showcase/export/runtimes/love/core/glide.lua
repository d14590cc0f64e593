-- A value that goes in a straight line from `origin` at time `start` to `target` at `finish`.

local folder = (...):match("^.*[./]")
local tables = require(folder .. "tables")

local class, min = tables.class, math.min

local Glide = class()

Glide.TIME = 0.05 -- in which a change comes in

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

return Glide
