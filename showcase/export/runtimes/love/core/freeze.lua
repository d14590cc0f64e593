-- Hit-stop: for how long the game's world stands still. It runs on real time.

local folder = (...):match("^.*[./]")
local maths = require(folder .. "maths")
local tables = require(folder .. "tables")

local HAIR, class, max = maths.HAIR, tables.class, math.max

local LONGEST_FREEZE = 1
local RESPITE = 0.1 -- for so long the world moves, once a freeze has been cut at its limit

local Freeze = class()

--- It has `lasted` since the world last moved.
function Freeze.new()
  return setmetatable({ left = 0, lasted = 0, respite = 0 }, Freeze)
end

--- Of two that overlap, the later end wins.
function Freeze:start(seconds)
  if self.respite > 0 or seconds <= HAIR then return end
  local room = LONGEST_FREEZE - self.lasted
  if seconds > room + HAIR then seconds, self.respite = room > HAIR and room or 0, RESPITE end
  self.left = max(self.left, seconds)
end

--- Returns how much of `dt` the world gets.
function Freeze:advance(dt)
  local moving = dt - self.left
  if moving <= HAIR then
    self.left, self.lasted = moving < -HAIR and -moving or 0, self.lasted + dt
    return 0
  end
  self.left, self.lasted = 0, 0
  self.respite = self.respite - moving > HAIR and self.respite - moving or 0
  return moving
end

return Freeze
