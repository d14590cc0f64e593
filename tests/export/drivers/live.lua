-- The main.lua of a game with no window, for test_live.py.
local touched = 0
for owner, name in pairs({ [io] = "open", [love.filesystem] = "read" }) do
  local open = owner[name]
  owner[name] = function(...)
    touched = touched + 1
    return open(...)
  end
end
local camera = require("lib.fx.shake_camera")
local shake = camera.new(require("lib.fx.presets"), { width = 1280, height = 720 })
local hud = camera.new(require("lib.fx.presets"), { width = 1280, height = 720 })
local keypressed = love.handlers.keypressed
shake:live()
hud:live()
shake:play("hum")
hud:play("hum")

local function look()
  love.timer.sleep(0.11)
  print("=", shake:update(1), (hud:update(1)))
end

for version in os.getenv("VERSIONS"):gmatch("[^\n]+") do
  os.rename(version, os.getenv("BANK"))
  look()
end
local saved = 0
love.graphics = { captureScreenshot = function() end }
for number, each in ipairs({ shake, hud }) do
  if each._recorder then each._recorder.text = function() saved = saved + number end end
end
love.handlers.keypressed("f9")
print("=", saved)
print("=", touched, shake._recorder and 1 or 0, keypressed == love.handlers.keypressed and 0 or 1)
os.exit(0)
