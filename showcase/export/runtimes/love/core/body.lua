-- What is shaken: the view, or one object. It has a stack for each preset that plays on it.

local folder = (...):match("^.*[./]")
local Glide = require(folder .. "glide")
local Stack = require(folder .. "stack")
local tables = require(folder .. "tables")

local class = tables.class

local Body = class()

--- A log knows an object by its `number`.
function Body.new(thing, number)
  return setmetatable({ thing = thing, number = number, stacks = {}, total = {} }, Body)
end

function Body:stack_of(preset)
  for _, stack in ipairs(self.stacks) do
    if stack.preset.name == preset.name then return stack end
  end
end

function Body:stack_for(preset, loop)
  if not self:stack_of(preset) then table.insert(self.stacks, Stack.new(preset, loop)) end
  return self:stack_of(preset)
end

function Body:advance(dt, time_scale, listener_x, listener_y)
  local stacks = self.stacks
  for i = #stacks, 1, -1 do
    local stack = stacks[i]
    for _, play in ipairs(stack.plays) do
      if play.sustained then play:hear_from(listener_x, listener_y, Glide.TIME) end
    end
    stack:advance(dt, time_scale)
    if #stack.plays == 0 then table.remove(stacks, i) end
  end
end

function Body:sum(gains)
  local total = self.total -- so that a frame makes no garbage
  total.x, total.y, total.roll, total.zoom = 0, 0, 0, 0
  for _, stack in ipairs(self.stacks) do
    for _, play in ipairs(stack.plays) do play:add_offset(total, gains) end
  end
  return total.x, total.y, total.roll, total.zoom
end

return Body
