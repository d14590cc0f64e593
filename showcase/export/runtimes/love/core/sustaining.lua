-- The plays that `sustain` keeps going for as long as it is called.

local folder = (...):match("^.*[./]")
local maths = require(folder .. "maths")
local tables = require(folder .. "tables")

local HAIR, class, max, min, INFINITY = maths.HAIR, tables.class, math.max, math.min, math.huge

local GRACE = 0.1 -- seconds after the last call

local Sustaining = class()

--- `by_name` has the same entries, by the preset and then by the object.
function Sustaining.new()
  return setmetatable({ entries = {}, by_name = {} }, Sustaining)
end

function Sustaining:handle_of(name, thing)
  local entry = self.by_name[name] and self.by_name[name][thing]
  return entry and entry.handle
end

function Sustaining:renew(name, thing, handle)
  local by_thing = self.by_name[name] or {}
  if not by_thing[thing] then
    self.by_name[name], by_thing[thing] = by_thing, { name = name, thing = thing, handle = handle }
    table.insert(self.entries, by_thing[thing])
  end
  by_thing[thing].left, by_thing[thing].is_fresh = GRACE, true
end

--- None ends in the frame of its call, or one long frame would start it again.
function Sustaining:next_end()
  local soonest = INFINITY
  for _, entry in ipairs(self.entries) do
    if not entry.is_fresh then soonest = min(soonest, entry.left) end
  end
  return soonest
end

function Sustaining:spend(seconds, ends_frame)
  for i = #self.entries, 1, -1 do
    local entry = self.entries[i]
    entry.left = max(entry.left - seconds, 0)
    if entry.left <= HAIR and not entry.is_fresh then
      table.remove(self.entries, i)
      self.by_name[entry.name][entry.thing] = nil
      entry.handle:stop()
    end
    if ends_frame then entry.is_fresh = false end
  end
end

return Sustaining
