-- A shaker for LÖVE: y is down in `at`, `direction` and `listener`, and what is drawn between
-- `attach` and `detach` is seen through the shaken view.

local folder = (...):match("^(.*[./])") or ""
local shake = require(folder .. "shake")

local SMALLEST_MAGNIFICATION = 0.05

--- The centre of the canvas that is drawn to, or else of the window.
local function centre()
  local canvas = love.graphics.getCanvas()
  if type(canvas) == "userdata" then return canvas:getWidth() / 2, canvas:getHeight() / 2 end
  return love.graphics.getWidth() / 2, love.graphics.getHeight() / 2
end

local WINDOW_CENTRE = setmetatable({}, {
  __index = function(_, axis)
    return (axis == "x" and love.graphics.getWidth() or love.graphics.getHeight()) / 2
  end,
})

---@class shake.Camera: shake.Shaker
local Camera = {}

function Camera.to_view(_, x, y)
  return x, -y
end

--- Call it before your own camera's transform.
function Camera:attach()
  local x, y, roll, zoom = self:offset()
  local centre_x, centre_y = centre()
  love.graphics.push()
  love.graphics.translate(centre_x, centre_y)
  love.graphics.scale(math.max(1 + zoom, SMALLEST_MAGNIFICATION))
  love.graphics.rotate(-math.rad(roll))
  love.graphics.translate(-centre_x - x, -centre_y + y)
end

function Camera.detach()
  love.graphics.pop()
end

local shake_camera = {}

--- The listener is the centre of the window until you set another.
---@param bank table What presets.lua returns.
---@param options {seed: integer?, intensity: number?}?
---@return shake.Camera
function shake_camera.new(bank, options)
  local camera = shake.new(bank, options)
  for name, method in pairs(Camera) do camera[name] = method end
  camera.listener = WINDOW_CENTRE
  return camera
end

return shake_camera
