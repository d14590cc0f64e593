-- For the benchmark: the seconds that `live` adds to a frame, from two shakers that take turns.
local camera, bank = require("fx.shake_camera"), require("fx.presets")
local FRAMES = 600

local function fighter()
  local shake = camera.new(bank, { width = 960, height = 540 })
  return { shake = shake, hum = shake:play("engine_idle"), seconds = 0 }
end

local plain, live = fighter(), fighter()
live.shake:live()
for frame = -60, FRAMES do
  for _, each in ipairs(frame % 2 == 0 and { plain, live } or { live, plain }) do
    local start = love.timer.getTime()
    if frame % 10 == 0 then each.shake:play("pistol", { at = { frame, 0 } }) end
    each.hum:set({ strength = 1 + frame % 50 / 50 })
    each.shake:update(1 / 60)
    if frame > 0 then each.seconds = each.seconds + love.timer.getTime() - start end
  end
  love.timer.sleep(1 / 60)
end
print("=", (live.seconds - plain.seconds) / FRAMES)
os.exit(0)
