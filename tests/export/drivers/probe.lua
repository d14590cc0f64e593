-- The main.lua of the example, whose own is now game.lua. P prints the peak of a lone shot.
local shake_camera = require("shake_player.shake_camera")
local new, shake = shake_camera.new, nil
function shake_camera.new(...)
  shake = new(...)
  return shake
end
require("game")
io.stdout:setvbuf("line")

local play = shake.play
function shake:play(name, options)
  if name == "blast" or name == "hurt" then print("a drone has ended") end
  return play(self, name, options)
end

function love.keypressed(key)
  if key ~= "p" then return end
  local peak = 0
  shake:reset()
  shake:play("shot")
  for _ = 1, 20 do peak = math.max(peak, math.abs((shake:update(0.005)))) end
  print("= " .. peak)
end

local update = love.update
function love.update(dt)
  update(dt)
  love.timer.sleep(1 / os.getenv("GAME_FPS"))
end
