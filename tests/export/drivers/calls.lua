-- Makes the calls of calls.txt, which tests/export/engines.py describes.
local bank, shake = require("presets"), require("shake")
local handles, shaker, recorder, swaps = {}, nil, nil, nil

local function point(x, y) return x and { x, y } end
local function answer(...) print("=", ...) end
local function hex(text)
  return (text:gsub(".", function(char) return ("%02x"):format(char:byte()) end))
end

local calls = {}
function calls.no_stages() bank.stages = {} end
function calls.limit(pixels, roll, zoom)
  table.insert(bank.stages, { stage = "limit", pixels = pixels, roll = roll, zoom = zoom })
end
function calls.axes(x, y, roll, zoom)
  table.insert(bank.stages, { stage = "axes", x = x, y = y, roll = roll, zoom = zoom })
end
function calls.new(seed) shaker, swaps = shake.new(bank, { seed = seed }), {} end
function calls.swap(preset, other)
  local name = bank.presets[preset + 1].name
  swaps[preset + 1] = other ~= nil
    and setmetatable({ name = name }, { __index = bank.presets[other + 1] })
end
function calls.set_bank(version)
  local presets = {}
  for i, preset in ipairs(bank.presets) do
    if swaps[i] ~= false then table.insert(presets, swaps[i] or preset) end
  end
  shaker:set_bank { version = version, presets = presets, stages = bank.stages, noise = bank.noise }
end
function calls.record(seconds) recorder = shaker:record(seconds) end
function calls.log() answer(hex(recorder:text())) end
local things = { [0] = { x = 0, y = 0 }, { x = 100, y = -50 }, { x = 200, y = -100 }, {} }
for _, verb in ipairs { "play", "sustain" } do
  calls[verb] = function(handle, preset, x, y, aim_x, aim_y, strength, rate, seed, ignore, on, duration)
    handles[handle] = shaker[verb](shaker, bank.presets[preset + 1].name, {
      at = point(x, y), direction = point(aim_x, aim_y), strength = strength, rate = rate,
      seed = seed, ignore_time_scale = ignore == 1, on = things[on], duration = duration,
    })
  end
end
function calls.set(handle, strength, rate, x, y, over)
  handles[handle]:set { strength = strength, rate = rate, at = point(x, y), over = over }
end
function calls.stop(handle, over) handles[handle]:stop { over = over } end
function calls.stop_all(over) shaker:stop_all { over = over } end
function calls.hit_stop_scale(value) shaker.hit_stop_scale = value end
function calls.offset_on(on) answer(shaker:offset_on(things[on])) end
function calls.world() answer(shaker.world_dt, shaker.frozen and 1 or 0) end
function calls.reset() shaker:reset() end
function calls.listener(x, y) shaker.listener = { x, y } end
function calls.intensity(value) shaker.intensity = value end
function calls.roll_intensity(value) shaker.roll_intensity = value end
function calls.time_scale(value) shaker.time_scale = value end
function calls.paused(value) shaker.paused = value == 1 end
function calls.gain(preset, value) shaker.gain[bank.presets[preset + 1].group] = value end
function calls.update(dt) answer(shaker:update(dt)) end
function calls.motors() answer(shaker:motors()) end
function calls.active() answer(shaker.active and 1 or 0) end
function calls.handle_active(handle) answer(handles[handle].active and 1 or 0) end
function calls.trauma(preset, on)
  answer(shaker:trauma(bank.presets[preset + 1].name, { on = things[on] }))
end
function calls.texts(index)
  local preset = bank.presets[index + 1]
  answer(hex(preset.name), hex(preset.description), hex(preset.group))
end
function calls.time(frames)
  local start = os.clock()
  for _ = 1, frames do shaker:update(1 / 60) end
  answer(os.clock() - start)
end

for line in io.lines("calls.txt") do
  local numbers, count = {}, 0
  for word in line:gmatch(" (%S+)") do
    count = count + 1
    numbers[count] = tonumber(word)
  end
  local succeeded, message = pcall(calls[line:match("%S+")], unpack(numbers, 1, count))
  if not succeeded then
    assert(message:find("^shake: "), message)
    io.stderr:write("ERROR ", message, "\n")
  end
end
