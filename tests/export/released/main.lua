local bank = require("shake.presets")

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message))
  os.exit(1)
end

function love.load()
  local shaker = require("shake.shake").new(bank, { seed = 3, intensity = 0.5 })
  shaker.listener, shaker.gain.shake, shaker.time_scale, shaker.paused = { 5, 5 }, 2, 0.5, false
  local handle = shaker:play("hit", { at = { -200, 0 }, strength = 1.5 })
  handle:set { rate = 2, over = 0 }
  print("=", shaker:update(0.04))
  print("=", shaker:motors())
  handle:stop()
  shaker:stop_all()
  shaker:reset()
  print("=", (handle.active or shaker.active) and 1 or 0, shaker:trauma("hit"), shaker:offset())

  local shake = require("shake.shake_camera").new(bank)
  shake:play("hit", { at = { 100, 50 } })
  shake:update(0.04)
  shake:attach()
  print("=", love.graphics.transformPoint(10, 20))
  shake:detach()
  love.event.quit()
end
