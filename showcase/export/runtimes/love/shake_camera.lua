-- A shaker for LÖVE: y is down in `at`, `direction` and `listener`, and what is drawn between
-- `attach` and `detach` is seen through the shaken view, or else is shaken as an object.

local folder = (...):match("^(.*[./])") or ""
local confined = require(folder .. "core.bounds")
local place_of = require(folder .. "core.causes").place_of
local shake = require(folder .. "shake")

local REFERENCE_HEIGHT = 720 -- of the view in whose pixels presets are designed
local FELT_MOVE = 1 - 1e-9 -- a preset's pixel, less what rounding may have taken
local SMALLEST_MAGNIFICATION = 0.05

-- Checks on the settings that the adapter adds.

local function at_least(least, name, value)
  if type(value) == "number" and value >= least and value < math.huge then return value end
  error(("shake: %s must be a finite number, %d or more, not %s"):format(name, least, value), 0)
end

local function size_or_nil(name, value)
  if value ~= nil then return at_least(1, name, value) end
end

local function rectangle_or_nil(name, value)
  if value == nil then return nil end
  if not place_of(value) then
    error(("shake: %s must have an x, a y, a width and a height"):format(name), 0)
  end
  at_least(1, name .. ".width", value.width)
  at_least(1, name .. ".height", value.height)
  return value
end

local SETTINGS = {
  bounds = rectangle_or_nil,
  reference_height = function(name, value) return value ~= 0 and size_or_nil(name, value) or 0 end,
  width = size_or_nil,
  height = size_or_nil,
  snap = function(name, value) return at_least(0, name, value) end,
  as = function(name, value)
    if value == "view" or value == "object" then return value end
    error(('shake: %s must be "view" or "object", not %s'):format(name, value), 0)
  end,
}

-- The view

--- Of the canvas that is drawn to, or else of the window.
local function target_size()
  local canvas = love.graphics.getCanvas()
  if type(canvas) == "table" then canvas = canvas[1] and canvas[1][1] end -- as with a depth buffer
  if canvas then return canvas:getDimensions() end
  return love.graphics.getDimensions()
end

--- Note the view's centre and height in the units that are drawn in, which a scaler may have set.
local function measure(seen)
  local width, height = target_size()
  local x, y = love.graphics.inverseTransformPoint(width / 2, height / 2)
  local top_x, top_y = love.graphics.inverseTransformPoint(width / 2, 0)
  local half_height = math.sqrt((x - top_x) ^ 2 + (y - top_y) ^ 2)
  if half_height < math.huge then -- under a scale of 0 there is nothing to measure
    seen.x, seen.y, seen.height = x, y, 2 * half_height
    seen.width, seen.angle = seen.height * width / height, math.atan2(top_x - x, y - top_y)
  end
  return seen
end

--- The centre and the height: as they are given, or as last drawn, or else the window's.
local function view_of(camera)
  local seen, width, height = camera._seen, camera.width, camera.height
  local x = seen.pivot_x or width and width / 2 or seen.x or love.graphics.getWidth() / 2
  local y = seen.pivot_y or height and height / 2 or seen.y or love.graphics.getHeight() / 2
  return x, y, height or seen.height or love.graphics.getHeight()
end

--- What the shake does to the picture: it takes one point to another, and turns and magnifies.
local function lens_of(camera)
  local x, y, roll, zoom = camera:refresh_offset() -- a paused game may draw without updating
  if camera._is_posing then x, y, roll, zoom = 0, 0, 0, 0 end -- for a log's picture
  local centre_x, centre_y, height = view_of(camera)
  local down, angle, size = -y, math.rad(roll), math.max(1 + zoom, SMALLEST_MAGNIFICATION)
  if camera.as == "object" then
    return centre_x, centre_y, centre_x + x, centre_y + down, angle, size
  end
  if camera.bounds and (x ~= 0 or y ~= 0 or roll ~= 0 or zoom ~= 0) then
    local view = {
      x = centre_x, y = centre_y, angle = camera._seen.angle or 0,
      width = camera:describe_view(), height = height,
    }
    x, down, size = confined(view, camera.bounds, camera.snap, x, down, angle, size)
  end
  return centre_x + x, centre_y + down, centre_x, centre_y, -angle, size
end

--- The same for an object. One that tells of no place has nothing to turn about, so it only moves.
local function lens_on(camera, thing, pivot_x, pivot_y)
  local x, y, roll, zoom = camera:offset_on(thing)
  if camera._is_posing or (x == 0 and y == 0 and roll == 0 and zoom == 0) then return end
  if not pivot_x then pivot_x, pivot_y = place_of(thing) end
  if not pivot_x then pivot_x, pivot_y, roll, zoom = 0, 0, 0, 0 end
  -- As large on screen as the view's, whatever the game has scaled by since.
  local view_height = camera._seen.height or select(2, target_size())
  local unit = (measure({}).height or view_height) / view_height
  local size = math.max(1 + zoom, SMALLEST_MAGNIFICATION)
  return pivot_x, pivot_y, pivot_x + x * unit, pivot_y - y * unit, math.rad(roll), size
end

local function push(from_x, from_y, to_x, to_y, angle, size)
  love.graphics.push()
  if not from_x then return end
  love.graphics.translate(to_x, to_y)
  love.graphics.scale(size)
  love.graphics.rotate(angle)
  love.graphics.translate(-from_x, -from_y)
end

---@class shake.Camera: shake.Shaker
---@field reference_height number The presets' pixels are those of a view this high. 0 is its own.
---@field snap number Move by multiples of this many pixels, with no roll or zoom. 0 is smooth.
---@field width number? Of the view, in the pixels that you draw in. By default it is measured.
---@field height number? The same for its height.
---@field bounds {x: number, y: number, width: number, height: number}? It shows nothing beyond.
---@field as "view"|"object" A view's picture moves against the shake. An object moves with it.
local Camera = {}

function Camera.to_view(_, x, y)
  return x, -y
end

local function snapped(pixels, scale, step)
  local size = math.abs(pixels)
  local least = size >= FELT_MOVE and 1 or 0 -- or a coarse grid would swallow it
  return (pixels < 0 and -step or step) * math.max(math.floor(size * scale / step + 0.5), least)
end

function Camera:to_pixels(x, y, roll, zoom)
  local _, _, height = view_of(self)
  local scale = self.reference_height > 0 and height / self.reference_height or 1
  if self.snap == 0 then return x * scale, y * scale, roll, zoom end
  return snapped(x, scale, self.snap), snapped(y, scale, self.snap), 0, 0 -- those would smear
end

function Camera:describe_view()
  local _, _, height = view_of(self)
  local width = self.width or self._seen.width or love.graphics.getWidth()
  return width, height, self.reference_height, self.snap
end

--- In a game that is run from a folder, follow the export, and save a log on a key. In a .love
--- file or a fused game it does nothing.
---@param key string|false|nil "f9" by default. With false it only follows.
---@return shake.Camera self
function Camera:live(key)
  require(folder .. "shake_live").start(self, key == nil and "f9" or key)
  return self
end

--- With no arguments it shakes the view: call it after your scaler. With a table, it shakes what
--- you draw of that object. An x and a y, alone or after the table, are what it turns about.
---@overload fun(self: shake.Camera, x: number?, y: number?)
---@overload fun(self: shake.Camera, thing: table, x: number?, y: number?)
function Camera:attach(...)
  local first, second = ...
  if first ~= nil and type(first) ~= "number" then return push(lens_on(self, ...)) end
  measure(self._seen)
  self._seen.pivot_x, self._seen.pivot_y = first, second
  push(lens_of(self))
end

function Camera.detach()
  love.graphics.pop()
end

--- The point that was drawn where the shaken picture shows this one, such as the mouse.
---@param x number|shake.Point
---@param y number?
---@return number x, number y
function Camera:unproject(x, y)
  if type(x) == "table" then x, y = x.x or x[1], x.y or x[2] end
  local from_x, from_y, to_x, to_y, angle, size = lens_of(self)
  local cos, sin = math.cos(angle) / size, math.sin(angle) / size
  x, y = x - to_x, y - to_y
  return from_x + x * cos + y * sin, from_y + y * cos - x * sin
end

--- A point that is always where the camera's view has its centre.
local function centre_of(camera)
  return setmetatable({}, {
    __index = function(_, axis)
      local x, y = view_of(camera)
      return axis == "x" and x or y
    end,
  })
end

local shake_camera = {}

--- The listener is the centre of the view until you set another.
---@param bank table What presets.lua returns.
---@param options table? Those of `shake.new`, and any of the fields of `shake.Camera`.
---@return shake.Camera
function shake_camera.new(bank, options)
  local settings = { reference_height = REFERENCE_HEIGHT, snap = 0, as = "view" }
  local for_core = options
  if type(options) == "table" then
    for_core = {}
    for name, value in pairs(options) do
      local check = SETTINGS[name]
      if check then settings[name] = check(name, value) else for_core[name] = value end
    end
  end
  local camera = shake.new(bank, for_core)
  for name, method in pairs(Camera) do camera[name] = method end
  camera._seen, camera._is_posing = {}, false

  local core = getmetatable(camera)
  setmetatable(camera, {
    __index = function(_, key) return settings[key] or core.__index(camera, key) end,
    __newindex = function(_, key, value)
      local check = SETTINGS[key]
      if check then settings[key] = check(key, value) else core.__newindex(camera, key, value) end
    end,
  })
  camera.listener = centre_of(camera)
  return camera
end

return shake_camera
