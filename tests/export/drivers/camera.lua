-- The main.lua of a game that takes the pictures which tests/export/test_cameras.py looks at.
local shake = require("shake.shake_camera").new(require("shake.presets"))

local left, above, turn = { "push", { 100, 150 } }, { "push", { 200, 50 } }, { "turn" }
local cases, index = { { left }, { above }, { turn }, { left, turn }, {} }, 0

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message))
  os.exit(1)
end

function love.update(dt)
  index = index + 1
  if not cases[index] then return love.event.quit() end
  shake:stop_all()
  for _, play in ipairs(cases[index]) do shake:play(play[1], { at = play[2] }) end
  shake:update(dt)
end

function love.draw()
  shake:attach()
  love.graphics.rectangle("fill", 295, 95, 10, 10)
  shake:detach()
  local name = ("love-%d.png"):format(index - 1)
  love.graphics.captureScreenshot(function(picture)
    local file = assert(io.open(name, "wb"))
    file:write(picture:encode("png"):getString())
    file:close()
  end)
end
