-- What `live` does while a game is being made: it follows the export, and saves a log on a key.
-- The showcase's window finds the logs in a hidden folder of its workspace, and clears them away.

local files = require(((...):match("^(.*[./])") or "") .. "core.files")

local WORKSPACE = "." -- from this folder
local LOOK_EVERY = 0.1 -- seconds
local LEFT_BEHIND = 1 -- with no update for so long, a shaker is taken for the last level's
local FOLDER = debug.getinfo(1, "S").source:match("^@(.*/)") or ""

local function is_shipped()
  local source = love.filesystem.getSource():lower()
  return love.filesystem.isFused() or source:match("%.love$") or source:match("%.zip$")
end

-- Following

local bank, last_mark
local looked_at = -math.huge

--- Its first line holds a checksum. Its time would not do, since that is in whole seconds.
local function mark_of(path)
  local info = love.filesystem.getInfo(path)
  return info and info.size .. (love.filesystem.read(path, 128) or "")
end

local function look_for_a_new_bank()
  if love.timer.getTime() - looked_at < LOOK_EVERY then return end
  looked_at = love.timer.getTime()
  local mark = mark_of(FOLDER .. "presets.lua")
  if mark == last_mark then return end
  last_mark = mark
  local has_loaded, loaded = pcall(function()
    return love.filesystem.load(FOLDER .. "presets.lua")()
  end)
  if has_loaded and loaded then bank = loaded end
end

local function follow(shaker)
  local update, taken = shaker.update, nil
  function shaker.update(_, dt)
    look_for_a_new_bank()
    shaker._updated_at = love.timer.getTime()
    if taken ~= bank then
      taken = bank
      local is_taken, refusal = pcall(shaker.set_bank, shaker, bank)
      if not is_taken then print(refusal) end
    end
    return update(shaker, dt)
  end
end

-- Saving. LÖVE itself writes only in its save folder, which the window cannot know.

local saves = 0

local function write_log(text, picture)
  saves = saves + 1
  local logs = love.filesystem.getSource() .. "/" .. FOLDER .. WORKSPACE .. "/.shake-logs/"
  local name = logs .. ("fight-%d-%d"):format(os.time(), saves)
  files.make_folder(logs)
  files.write(logs .. ".gitignore", "*\n")
  files.write(name .. ".png", picture:encode("png"):getString())
  files.write(name .. ".part", text) -- the window must not find half a log
  files.rename(name .. ".part", name .. ".log")
  return name .. ".log"
end

local followers = setmetatable({}, { __mode = "k" })

local function save(shaker)
  local text = shaker._recorder:text()
  for each in pairs(followers) do each._is_posing = true end
  love.graphics.captureScreenshot(function(picture)
    for each in pairs(followers) do each._is_posing = false end
    local is_saved, outcome = pcall(write_log, text, picture)
    print((is_saved and "shake: saved " or "shake: cannot save the log: ") .. outcome)
  end)
end

local bindings -- by shaker, its key and when it got that

--- Of those that have this key, the first that is still in use. A view comes before an object.
local function holder_of(key)
  local views, objects = {}, {}
  for shaker, binding in pairs(bindings) do
    if binding.key == key then table.insert(shaker.as == "view" and views or objects, shaker) end
  end
  local rivals, since = views[1] and views or objects, -math.huge
  table.sort(rivals, function(one, other) return bindings[one].since < bindings[other].since end)
  for _, each in ipairs(rivals) do
    since = math.max(since, each._updated_at - LEFT_BEHIND, bindings[each].since)
  end
  for _, each in ipairs(rivals) do
    if each._updated_at >= since then return each end
  end
end

local function bind(key, shaker)
  love.keyboard.getScancodeFromKey(key) -- which raises an error if there is no such key
  if not bindings then
    bindings = setmetatable({}, { __mode = "k" })
    local handlers = rawget(love, "handlers") -- which, unlike love.keypressed, no game replaces
    local keypressed = handlers.keypressed
    function handlers.keypressed(pressed, scancode, is_repeat)
      local holder = not is_repeat and holder_of(pressed)
      if holder then save(holder) end
      return keypressed(pressed, scancode, is_repeat)
    end
  end
  shaker._updated_at = love.timer.getTime()
  bindings[shaker] = { key = key, since = shaker._updated_at }
  if not shaker._recorder then shaker:record() end
end

local shake_live = {}

function shake_live.start(shaker, key)
  if is_shipped() then return end
  if key then bind(key, shaker) end
  if not followers[shaker] then follow(shaker) end
  followers[shaker] = true
end

return shake_live
