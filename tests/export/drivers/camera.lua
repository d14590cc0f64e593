-- The main.lua of a game that makes the calls of tests/export/camera_table.py, and finds the
-- marker in its own pictures.
local shake_camera, bank = require("shake.shake_camera"), require("shake.presets")
local graphics = love.graphics

local SCALE = 2 -- of the scaler
local victim, shake, sort, width, height, is_paused, scroll, set_target

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message))
  os.exit(1)
end

--- Returns the canvas, and how many of its pixels one of the game's is.
local function draw(x, y, thing)
  local canvas, scale = set_target()
  graphics.clear(0, 0, 0, 1)
  graphics.push()
  if scale ~= 1 then -- as push does with no canvas of its own, with a bar on each side
    graphics.translate((canvas:getWidth() - width * scale) / 2, 0)
    graphics.scale(scale)
  end
  if sort == "object" then shake:attach(width / 2, height / 2) else shake:attach() end
  graphics.translate(-scroll, 0)
  if thing then -- under a zoom of the game's own
    graphics.scale(2)
    shake:attach(thing, thing.x / 2, thing.y / 2)
    graphics.scale(0.5)
  end
  graphics.rectangle("fill", scroll + width / 2 + x - 8, height / 2 + y - 8, 16, 16)
  if thing then shake:detach() end
  shake:detach()
  graphics.pop()
  graphics.setCanvas()
  return canvas, scale
end

local calls = {}

function calls.begin(its_sort, its_width, its_height)
  sort, width, height, is_paused, scroll = its_sort, its_width, its_height, false, 0
  local options, scale = { as = sort == "object" and "object" or "view" }, 1
  local canvas = graphics.newCanvas(width, height)
  local target = canvas
  if sort == "scaled" then
    scale = SCALE
    canvas = graphics.newCanvas(width * scale + 100, height * scale)
    target = canvas
  elseif sort == "depth" then
    target = { canvas, depthstencil = graphics.newCanvas(width, height, { format = "depth16" }) }
  elseif sort == "part" then
    canvas = graphics.newCanvas(width + 200, height + 100)
    target, options.width, options.height = canvas, width, height
  end
  function set_target()
    graphics.setCanvas(target)
    return canvas, scale
  end
  shake = shake_camera.new(bank, options)
end

function calls.set(setting, value) shake[setting] = value end
function calls.paused(value) shake.paused = value == 1 end
function calls.stop() shake:stop_all() end
function calls.pause(value) is_paused = value == 1 end

function calls.play(preset, x, y)
  shake:play(preset, { at = { width / 2 + x, height / 2 + y } })
end

function calls.play_on(preset, x, y)
  victim = victim or {}
  victim.x, victim.y = width / 2 + 40, height / 2 - 20
  shake:play(preset, { on = victim, at = { width / 2 + x, height / 2 + y } })
end

function calls.bounds(left, top, right, bottom)
  shake.bounds = { x = width / 2 + left, y = height / 2 + top, width = right - left, height = bottom - top }
end

function calls.look_on(x, y) calls.look(x, y, victim) end

function calls.frames(count)
  for _ = 1, count do
    if not is_paused then shake:update(0.05) end
    if sort == "scripted" then scroll = scroll + 7 end
  end
  draw(0, 0)
end

function calls.look(x, y, thing)
  local canvas, scale = draw(x, y, thing)
  local sum_x, sum_y, count = 0, 0, 0
  local picture = canvas:newImageData()
  local bytes = require("ffi").cast("uint8_t *", picture:getFFIPointer())
  for i = 0, picture:getWidth() * picture:getHeight() - 1 do
    if bytes[4 * i] > 127 then
      sum_x, sum_y = sum_x + i % picture:getWidth(), sum_y + math.floor(i / picture:getWidth())
      count = count + 1
    end
  end
  local centre_x = sort == "part" and width / 2 or canvas:getWidth() / 2
  local low, high = shake:motors()
  print("=", (sum_x / count + 0.5 - centre_x) / scale, (sum_y / count + 0.5) / scale - height / 2,
    low + high, shake.paused and 1 or 0)
end

function calls.unproject(x, y)
  x, y = shake:unproject(width / 2 + x, height / 2 + y)
  print("=", x - width / 2, y - height / 2)
end

function love.load()
  for line in io.lines("calls.txt") do
    local words = {}
    for word in line:gmatch("%S+") do words[#words + 1] = tonumber(word) or word end
    calls[words[1]](unpack(words, 2))
  end
  love.event.quit()
end
