-- Plays the presets of presets.lua, with the motion that they have in Python. It knows of no
-- engine, and needs LuaJIT 2.1 for its 64-bit numbers. Units are pixels, degrees, seconds and
-- hertz; y is up. A wrong call raises an error and changes nothing.

local folder = (...):match("^(.*[./])") or ""
local Body = require(folder .. "core.body")
local Freeze = require(folder .. "core.freeze")
local Handle = require(folder .. "core.handle")
local Play = require(folder .. "core.play")
local STAGES = require(folder .. "core.stages")
local Sustaining = require(folder .. "core.sustaining")
local maths = require(folder .. "core.maths")
local causes = require(folder .. "core.causes")
local checks = require(folder .. "core.checks")
local presets = require(folder .. "core.presets")
local tables = require(folder .. "core.tables")

local HAIR, smoothstep, mix = maths.HAIR, maths.smoothstep, maths.mix
local unpack_noise, fail, non_negative = maths.unpack_noise, checks.fail, checks.non_negative
local finite_point, whole_number = checks.finite_point, checks.whole_number
local checked_options, over_of, lasts = checks.checked_options, checks.over_of, presets.lasts
local is_in, filtered, min, INFINITY = presets.is_in, tables.filtered, math.min, math.huge

local BANK_VERSION = 1
local PAUSE_TIME = 0.15
local LONGEST_RECORDING = 300

---@alias shake.Point {[1]: number, [2]: number}|{x: number, y: number}

--- Plays presets and sums them into one offset.
---@class shake.Shaker
---@field listener shake.Point Who feels the shakes. A table is followed as it changes.
---@field intensity number The player's setting for all shake. 0 is exactly still.
---@field roll_intensity number The player's setting for roll alone.
---@field gain table<string, number> The player's setting for each group: `shaker.gain.bob = 0`.
---@field time_scale number Multiplies `dt`, for slow motion.
---@field hit_stop_scale number The player's setting for hit-stop, which `intensity` leaves alone.
---@field world_dt number The last `dt`, less the part that hit-stop froze. Move your world by this.
---@field frozen boolean Whether a hit-stop is on.
---@field paused boolean Holds every play, and eases the offset to zero. Keep calling `update`.
---@field active boolean Whether any play is still going, or is yet to arrive.
local Shaker = {}

local function read_only(name)
  fail("%s cannot be set", name)
end

local SETTINGS = {
  intensity = non_negative,
  roll_intensity = non_negative,
  time_scale = non_negative,
  hit_stop_scale = non_negative,
  paused = function(_, paused) return paused and true or false end,
  listener = function(name, point) return finite_point(name, point) and point end,
  active = read_only,
  frozen = read_only,
  gain = function(name) fail("%s cannot be replaced; set one group, as in gain.bob = 0", name) end,
}

local function all_stacks(shaker)
  local stacks = {}
  for _, body in ipairs(shaker._bodies) do
    for _, stack in ipairs(body.stacks) do stacks[#stacks + 1] = stack end
  end
  return stacks
end

local function all_plays(shaker)
  local plays = {}
  for _, stack in ipairs(all_stacks(shaker)) do
    for _, play in ipairs(stack.plays) do plays[#plays + 1] = play end
  end
  return plays
end

local SHAKER = {
  __index = function(shaker, key)
    if key == "active" then return #filtered(all_plays(shaker), Play.is_going) > 0 end
    if key == "frozen" then return shaker._freeze.left > 0 end
    return Shaker[key] or shaker._settings[key]
  end,
  __newindex = function(shaker, key, value)
    local check = SETTINGS[key]
    if check then shaker._settings[key] = check(key, value) else rawset(shaker, key, value) end
    if key == "paused" and value then shaker._freeze = Freeze.new() end
  end,
}

local function has_group(shaker, group)
  for _, preset in pairs(shaker._presets) do
    if preset.group == group then return true end
  end
  return false
end

local function new_gains(shaker)
  local gains = {}
  return setmetatable({}, {
    __index = function(_, group) return gains[group] or 1 end,
    __newindex = function(_, group, gain)
      gain = non_negative("a gain", gain, 1)
      if not (gains[group] or has_group(shaker, group)) then
        print(("shake: no preset is in the group '%s'"):format(group))
      end
      gains[group] = gain
    end,
  })
end

local function look_up(shaker, name)
  return shaker._presets[name] or fail("there is no preset '%s'", name)
end

--- What a call does once: it tires its preset, and it freezes. Returns the freshness that it met.
local function admit(shaker, preset, size)
  local freshness = shaker._tired[preset.name] or 1
  if preset.fatigue then
    shaker._tired[preset.name] = freshness * (1 - preset.fatigue.drop * min(size, 1))
    shaker._is_tired = true
  end
  if preset.hit_stop and not shaker.paused then
    shaker._freeze:start(preset.hit_stop * min(size * freshness, 1) * shaker.hit_stop_scale)
  end
  return freshness
end

local function recover(shaker, seconds)
  local tired = shaker._tired
  for name, freshness in pairs(tired) do
    local fatigue = shaker._presets[name].fatigue
    local rested = fatigue and freshness + seconds / fatigue.recovery or 1
    tired[name] = rested < 1 and rested or nil
  end
  shaker._is_tired = next(tired) ~= nil -- LuaJIT may not compile a frame that has `next` in it
end

--- It says so once.
local function is_lost(shaker, name)
  local loss = shaker._lost[name]
  if not loss then return false end
  if not loss.is_logged then
    print(("shake: the preset '%s' has gone, so it does not play"):format(name))
  end
  loss.is_logged = true
  return true
end

--- Start each part that has layers, or steer what goes on of them. Each is a body and its cause.
local function start(shaker, preset, call, parts)
  parts = filtered(parts, function(part)
    local function has(layer) return is_in(layer, part.cause.part) end
    return part.cause.part == "alone" or #filtered(preset.layers, has) > 0
  end)
  local is_new = not parts[1].body:stack_for(preset, shaker._loop):going_on()
  local freshness = is_new and admit(shaker, preset, call.strength * call.nearness)
  local held = {}
  for _, part in ipairs(parts) do
    local stack, cause = part.body:stack_for(preset, shaker._loop), part.cause
    local going_on = stack:going_on()
    if going_on then
      going_on:steer_to(cause, call.listener)
      table.insert(held, { going_on })
    elseif is_new then
      cause.freshness, cause.number = freshness, held[1] and held[1][1].number or cause.number
      table.insert(held, stack:start(cause))
    end
  end
  return Handle.new(held, shaker)
end

---@class shake.PlayOptions
---@field on table? Any table to shake. It gets every layer that does not say `moves: view`.
---@field at shake.Point? Where its cause is. This aims it away from there and applies the falloff.
---@field direction shake.Point? Its aim, if that is not away from `at`.
---@field strength number? Multiplies its size.
---@field rate number? Multiplies the speed of its clock.
---@field duration number? Releases it so many seconds after it arrives.
---@field seed integer? Makes its motion depend on this alone. Otherwise each play differs.
---@field ignore_time_scale boolean? Runs on through slow motion.

---@param name string
---@param options shake.PlayOptions?
---@return shake.Handle
function Shaker:play(name, options)
  local preset = look_up(self, name)
  options = causes.checked(options)
  local cause = causes.of_view(self, preset, options)
  if options.seed == nil then
    cause.seed = mix(self._seed, self._unseeded_plays)
    self._unseeded_plays = self._unseeded_plays + 1
  end
  cause.number, self._calls = self._calls, self._calls + 1
  -- One-shots that were played in a pause would all fire together on resume.
  if is_lost(self, name) or (self.paused and not lasts(preset)) then return Handle.new({}, self) end
  local parts, body, own = { { body = self._view, cause = cause } }, nil, {}
  if options.on then
    body = self._objects[options.on] or Body.new(options.on, cause.number)
    own = causes.of_object(self, cause, options.on)
    table.insert(parts, 1, { body = body, cause = own })
  end
  local handle = start(self, preset, cause, parts)
  if body and body.stacks[1] and not self._objects[options.on] then
    self._objects[options.on] = body
    table.insert(self._bodies, body)
  end
  self:_note("play", handle._number, name, cause.seed, cause.unscaled and 1 or 0, cause.aim,
    cause.strength, cause.rate, cause.at, cause.listener, cause.on_screen,
    cause.duration, body and body.number, own.aim, own.on_screen)
  return handle
end

--- Call it in each frame in which its cause lasts. It is released 0.1 s after the last call.
---@param name string
---@param options shake.PlayOptions?
---@return shake.Handle
function Shaker:sustain(name, options)
  options = causes.checked(options)
  local thing = options.on or self._view
  local handle = self._sustaining:handle_of(name, thing)
  if handle then
    handle:set { at = options.at, strength = options.strength or 1, rate = options.rate or 1 }
  else
    handle = self:play(name, options)
  end
  self._sustaining:renew(name, thing, handle)
  return handle
end

--- What the player's settings, a pause and the adapter make of a sum.
local function as_shown(shaker, x, y, roll, zoom)
  local settings = shaker._settings
  local scale = settings.intensity * smoothstep(1 - shaker._paused_for / PAUSE_TIME)
  roll = roll * settings.roll_intensity
  x, y, roll, zoom = shaker:to_pixels(x * scale, y * scale, roll * scale, zoom * scale)
  return x + 0, y + 0, roll + 0, zoom + 0 -- which makes -0 plain 0
end

--- Returns how much of `dt` the world gets.
local function step(shaker, dt, listener_x, listener_y)
  local settings, bodies = shaker._settings, shaker._bodies
  local passing = settings.paused and 0 or dt
  for i = #bodies, 1, -1 do
    local body = bodies[i]
    body:advance(passing, settings.time_scale, listener_x, listener_y)
    if body.thing and not body.stacks[1] then
      shaker._objects[body.thing] = nil
      table.remove(bodies, i)
    end
  end
  if shaker._is_tired then recover(shaker, passing * settings.time_scale) end
  local gone = shaker._paused_for + (settings.paused and dt or -dt)
  shaker._paused_for = gone > PAUSE_TIME - HAIR and PAUSE_TIME or gone < HAIR and 0 or gone
  local moving = shaker._freeze:advance(dt)
  if shaker._recorder then shaker._recorder:note_update(dt, { listener_x, listener_y }) end
  return moving
end

--- Advance by `dt` seconds. Returns how the camera moves: roll is in degrees clockwise, and the
--- size is multiplied by 1 + zoom.
---@param dt number
---@return number x, number y, number roll, number zoom
function Shaker:update(dt)
  dt = non_negative("dt", dt)
  local listener_x, listener_y = finite_point("listener", self._settings.listener)
  local sustaining, is_paused = self._sustaining, self._settings.paused
  self.world_dt = 0
  repeat -- in pieces, so that what is no longer sustained is released at its very moment
    local wait = is_paused and INFINITY or self._freeze.left + sustaining:next_end()
    local is_last = wait >= dt - HAIR
    local moving = step(self, is_last and dt or wait, listener_x, listener_y)
    if not is_paused then sustaining:spend(moving, is_last) end
    self.world_dt, dt = self.world_dt + moving, dt - wait
  until is_last
  return self:refresh_offset()
end

--- What the last `update` gave.
---@return number x, number y, number roll, number zoom
function Shaker:offset()
  return unpack(self._offset)
end

--- How an object that was played `on` is moved now. It is zero for any other.
---@param thing table
---@return number x, number y, number roll, number zoom
function Shaker:offset_on(thing)
  local body = self._objects[thing]
  if not body then return 0, 0, 0, 0 end
  if self._recorder then self._recorder:note_seen() end
  return as_shown(self, body:sum(self._settings.gain))
end

--- For a gamepad's heavy and light motor, each from 0 to 1. It ignores the intensity.
---@return number low, number high
function Shaker:motors()
  if self.paused then return 0, 0 end
  local low, high = 0, 0
  for _, stack in ipairs(self._view.stacks) do
    for _, play in ipairs(stack.plays) do
      local play_low, play_high = play:motors(self.gain)
      low, high = low + play_low, high + play_high
    end
  end
  return min(low, 1), min(high, 1)
end

--- The level of a preset with `stacking: trauma`, from 0 to 1.
---@param name string
---@param options {on: table?}?
---@return number
function Shaker:trauma(name, options)
  local preset, on = look_up(self, name), options and options.on
  local body = self._view
  if on then body = self._objects[on] end
  local stack = body and body:stack_of(preset)
  local main = stack and stack.main
  return main and not main.ending and main.trauma:level_at(main.time) or 0
end

--- Release every play, as a handle's `stop` does, and end any hit-stop.
---@param options {over: number?}?
function Shaker:stop_all(options)
  local over, had_work = over_of(options), self.active or self.frozen
  for _, play in ipairs(all_plays(self)) do play:stop(over) end
  self._sustaining, self._freeze = Sustaining.new(), Freeze.new()
  if had_work then self:_note("stop_all", over) end
end

--- Be at rest at once, as if newly made. Every setting and the listener stay.
function Shaker:reset()
  for _, play in ipairs(all_plays(self)) do play:finish() end
  self._view, self._unseeded_plays = Body.new(), 0
  self._bodies, self._objects = { self._view }, {} -- only the objects that are shaking
  self._sustaining, self._freeze = Sustaining.new(), Freeze.new()
  self._tired, self._is_tired = {}, false -- the freshness of each preset that has less than 1
  self._paused_for = self.paused and PAUSE_TIME or 0 -- seconds of the way out
  self._offset = { 0, 0, 0, 0 }
  self:_note("reset", self.paused and 1 or 0)
end

--- Take up other presets and stages. Sustained plays crossfade, and all else stays.
---@param bank table What presets.lua returns.
function Shaker:set_bank(bank)
  if type(bank) ~= "table" or bank.version ~= BANK_VERSION then
    fail("this runtime needs a bank of version %d, from presets.lua", BANK_VERSION)
  end
  local by_name, lost = {}, {}
  for _, preset in ipairs(bank.presets) do by_name[preset.name] = preset end
  for name, preset in pairs(self._presets) do
    if not by_name[name] then by_name[name], lost[name] = preset, self._lost[name] or {} end
  end
  self._loop, self._stages = unpack_noise(bank.noise), bank.stages
  self._presets, self._lost = by_name, lost
  for _, stack in ipairs(all_stacks(self)) do
    if lost[stack.preset.name] then
      for _, play in ipairs(stack.plays) do play:stop() end
    else
      stack:retune(by_name[stack.preset.name], self._loop)
    end
  end
  recover(self, 0)
  if self._recorder then self._recorder:note_bank() end
end

--- Keep the calls of the last seconds. An earlier recorder stops.
---@param seconds number? 30 by default, and 300 at most.
---@return shake.Recorder
function Shaker:record(seconds)
  seconds = non_negative("seconds", seconds, 30)
  if seconds == 0 or seconds > LONGEST_RECORDING then
    fail("seconds must be above 0 and at most %d, not %s", LONGEST_RECORDING, seconds)
  end
  self._recorder = require(folder .. "shake_recorder").new(self, seconds)
  return self._recorder
end

--- For adapters: a direction in the game's world, in the view's axes with y up.
function Shaker.to_view(_, x, y)
  return x, y
end

--- For adapters, in a log: where a place shows, in pixels from the view's centre with y up.
function Shaker:to_screen(x, y)
  local listener_x, listener_y = finite_point("listener", self.listener)
  return self:to_view(x - listener_x, y - listener_y)
end

--- For adapters: an offset in the presets' pixels, as the view shows it.
function Shaker.to_pixels(_, x, y, roll, zoom)
  return x, y, roll, zoom
end

--- For adapters, in a log: the view's width and height, the reference height and the snap.
function Shaker.describe_view() end

--- For adapters: work the offset out again, with the settings as they are now.
---@return number x, number y, number roll, number zoom
function Shaker:refresh_offset()
  if self._recorder then self._recorder:note_seen() end
  local x, y, roll, zoom = self._view:sum(self._settings.gain)
  for _, stage in ipairs(self._stages) do
    x, y, roll, zoom = STAGES[stage.stage](stage, x, y, roll, zoom)
  end
  local offset = self._offset
  offset[1], offset[2], offset[3], offset[4] = as_shown(self, x, y, roll, zoom)
  return offset[1], offset[2], offset[3], offset[4]
end

function Shaker:_note(...)
  if self._recorder then self._recorder:note(...) end
end

local shake = {}

---@param bank table What presets.lua returns.
---@param options {seed: integer?, intensity: number?, roll_intensity: number?}?
---@return shake.Shaker
function shake.new(bank, options)
  options = checked_options(options, { seed = true, intensity = true, roll_intensity = true })
  local shaker = setmetatable({
    world_dt = 0,
    _settings = {
      paused = false,
      hit_stop_scale = 1,
      listener = { 0, 0 },
      intensity = non_negative("intensity", options.intensity, 1),
      roll_intensity = non_negative("roll_intensity", options.roll_intensity, 1),
      time_scale = 1,
    },
    _seed = whole_number("seed", options.seed or 0),
    _presets = {}, -- the last version of every preset that it has had
    _lost = {}, -- those that its bank no longer has
    _bodies = {},
    _calls = 0,
    _recorder = false,
  }, SHAKER)
  shaker._settings.gain = new_gains(shaker)
  shaker:reset()
  shaker:set_bank(bank)
  return shaker
end

return shake
