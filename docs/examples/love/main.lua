-- Shoot the drones, and press F9 to send the fight to the showcase. In this folder:
--   showcase export --to love -o shake_player
--   love .

local shake = require("shake_player.shake_camera").new(require("shake_player.presets"))
shake:live() -- Live and F9 to record; off in a shipped game

local WIDTH, HEIGHT, TILE = 960, 540, 60
local SHIP_SPEED, DRONE_SPEED, BULLET_SPEED = 260, 110, 900
local RELOAD, DRONE_EVERY, BLAST_TIME, REACH = 0.16, 1.1, 0.45, 24
local CYAN, RED, GOLD = { 0.35, 0.82, 0.9 }, { 1, 0.42, 0.42 }, { 1, 0.82, 0.4 }
local graphics, is_down = love.graphics, love.keyboard.isDown

local ship = { x = WIDTH / 2, y = HEIGHT / 2, angle = 0 }
local drones, bullets, blasts = { { x = WIDTH - 160, y = HEIGHT / 2, angle = 0 } }, {}, {}
local score, reloading, next_drone = 0, 0, DRONE_EVERY
local motor = shake:play("motor", { strength = 0.2 })
shake.listener = ship

local function move(thing, angle, pixels)
  thing.x, thing.y = thing.x + math.cos(angle) * pixels, thing.y + math.sin(angle) * pixels
end

local function angle_to(from, x, y) return math.atan2(y - from.y, x - from.x) end

local function touches(a, b) return (a.x - b.x) ^ 2 + (a.y - b.y) ^ 2 < REACH ^ 2 end

local function fire()
  ship.angle, reloading = angle_to(ship, shake:unproject(love.mouse.getPosition())), RELOAD
  table.insert(bullets, { x = ship.x, y = ship.y, angle = ship.angle, age = 0 })
  shake:play("shot", { direction = { math.cos(ship.angle), math.sin(ship.angle) } })
end

local function fly(dt)
  local x = (is_down("d", "right") and 1 or 0) - (is_down("a", "left") and 1 or 0)
  local y = (is_down("s", "down") and 1 or 0) - (is_down("w", "up") and 1 or 0)
  local is_moving = x ~= 0 or y ~= 0
  if is_moving then move(ship, math.atan2(y, x), SHIP_SPEED * dt) end
  ship.x, ship.y = math.min(math.max(ship.x, 0), WIDTH), math.min(math.max(ship.y, 0), HEIGHT)
  ship.angle = angle_to(ship, shake:unproject(love.mouse.getPosition()))
  motor:set({ strength = is_moving and 1 or 0.2, over = 0.3 })
end

--- Returns the name of the shake with which the drone ends, if it does.
local function fate_of(drone)
  for index, bullet in ipairs(bullets) do
    if touches(bullet, drone) then
      table.remove(bullets, index)
      return "blast"
    end
  end
  return touches(ship, drone) and "hurt" or nil
end

local function grow_older(things, dt, lifetime)
  for index = #things, 1, -1 do
    things[index].age = things[index].age + dt
    if things[index].age > lifetime then table.remove(things, index) end
  end
end

local function step(dt)
  reloading, next_drone = reloading - dt, next_drone - dt
  fly(dt)
  if reloading <= 0 and love.mouse.isDown(1) then fire() end
  if next_drone <= 0 then
    next_drone = DRONE_EVERY
    table.insert(drones, { x = WIDTH / 2, y = HEIGHT / 2, angle = 0 })
    move(drones[#drones], love.math.random() * 2 * math.pi, 580)
  end
  for _, bullet in ipairs(bullets) do move(bullet, bullet.angle, BULLET_SPEED * dt) end
  for index = #drones, 1, -1 do
    local drone = drones[index]
    drone.angle = angle_to(drone, ship.x, ship.y)
    move(drone, drone.angle, DRONE_SPEED * dt)
    local fate = fate_of(drone)
    if fate then
      shake:play(fate, { at = drone })
      score = fate == "blast" and score + 1 or 0
      table.insert(blasts, { x = drone.x, y = drone.y, age = 0, hurts = fate == "hurt" })
      table.remove(drones, index)
    end
  end
  grow_older(bullets, dt, 1.2)
  grow_older(blasts, dt, BLAST_TIME)
end

function love.mousepressed() fire() end

function love.update(dt)
  step(math.min(dt, 1 / 30)) -- or a bullet could leap over a drone
  shake:update(dt)
end

local function draw_floor()
  for column = -3, WIDTH / TILE + 2 do
    for row = -3, HEIGHT / TILE + 2 do
      local light = (column + row) % 2 * 0.015
      graphics.setColor(0.11 + light, 0.13 + light, 0.2 + light)
      graphics.rectangle("fill", column * TILE + 1, row * TILE + 1, TILE - 2, TILE - 2)
    end
  end
  graphics.setColor(0.24, 0.3, 0.44)
  graphics.circle("line", WIDTH / 2, HEIGHT / 2, 2 * TILE)
  graphics.rectangle("line", TILE, TILE, WIDTH - 2 * TILE, HEIGHT - 2 * TILE)
end

local function draw_shape(thing, colour, ...)
  graphics.push()
  graphics.translate(thing.x, thing.y)
  graphics.rotate(thing.angle)
  graphics.setColor(colour[1], colour[2], colour[3], 0.35)
  graphics.polygon("fill", ...)
  graphics.setColor(colour)
  graphics.polygon("line", ...)
  graphics.pop()
end

local function draw_blast(blast)
  local colour, left = blast.hurts and RED or GOLD, 1 - blast.age / BLAST_TIME
  graphics.setColor(colour[1], colour[2], colour[3], left)
  graphics.circle("line", blast.x, blast.y, 70 - 60 * left ^ 2)
  graphics.circle("fill", blast.x, blast.y, 26 * left)
end

function love.draw()
  graphics.clear(0.07, 0.08, 0.13)
  graphics.setLineWidth(3)
  shake:attach()
  draw_floor()
  for _, bullet in ipairs(bullets) do draw_shape(bullet, GOLD, 6, 0, 0, 2, -12, 0, 0, -2) end
  for _, drone in ipairs(drones) do draw_shape(drone, RED, 20, 0, -4, 12, -14, 0, -4, -12) end
  draw_shape(ship, CYAN, -7, 0, -15, 16, 24, 0, -15, -16)
  for _, blast in ipairs(blasts) do draw_blast(blast) end
  shake:detach()
  graphics.setColor(0.8, 0.85, 0.95)
  graphics.print("Score " .. score, TILE, 22)
  graphics.print("WASD flies, the mouse shoots, F9 records", TILE, HEIGHT - 40)
end

graphics.setNewFont(16)
