-- Keeps a shaker's recent calls for `record`. The specification of runtimes describes the log.
-- It only notes values as they come. They are spelt in `text`, and the showcase does the thinking.

local LOG_VERSION = 1
local PAGE_SECONDS = 2
local PAGE_CALLS = 5000
local MOST_LINES = 100000
local ENCODED = "[%% \t\r\n]"

local function line_of(...)
  return { count = select("#", ...), ... }
end

local function percent_encoded(char)
  return ("%%%02X"):format(char:byte())
end

local function spelt(value)
  if value == math.huge then return "-" end
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) == "string" then return '"' .. value:gsub(ENCODED, percent_encoded) .. '"' end
  if type(value) == "cdata" then return tostring(value):match("-?%d+") end
  if not (value and value[1]) then return "-" end
  local numbers = {}
  for i, number in ipairs(value) do numbers[i] = spelt(number) end
  return table.concat(numbers, ",")
end

local function spelt_line(line)
  local words = { line[1] }
  for i = 2, line.count do words[i] = spelt(line[i]) end
  return table.concat(words, " ")
end

local function ramp_of(glide, time)
  return { glide:at(time), glide.target, math.max(glide.finish - time, 0) }
end

local function running_line(name, play, object)
  local time, trauma = play.time, play.trauma
  local stopped, release, releasing, hits = nil, nil, {}, {}
  for _, track in ipairs(play.tracks) do
    if track.released_at < math.huge then
      stopped = track.released_at
      if track.release_time ~= track.layer.release then release = track.release_time end
      table.insert(releasing, track.index)
    end
  end
  for _, hit in ipairs(trauma and trauma.hits or {}) do
    table.insert(hits, hit.time - time)
    table.insert(hits, hit.amount)
  end
  return line_of(
    "running", play.number, name, play.seed, play.unscaled and 1 or 0, play.aim, play.at,
    play.sustained and 1 or 0, time, play.arrival, math.max(play:clock(time), 0), play.freshness,
    ramp_of(play.strength, time), ramp_of(play.rate, math.max(time, play.arrival)),
    ramp_of(play.nearness, time), ramp_of(play.weight, time), stopped, releasing,
    trauma and trauma:level_at(time), trauma and ramp_of(trauma.felt, time), hits,
    release, play.stop_at - time, play.part, object
  )
end

local function snapshot_of(shaker)
  local lines = { line_of("snapshot", shaker._paused_for, shaker._freeze.left) }
  for _, body in ipairs(shaker._bodies) do
    for _, stack in ipairs(body.stacks) do
      local name = stack.preset.name
      for _, play in ipairs(shaker._lost[name] and {} or stack.plays) do
        if not play.over then lines[#lines + 1] = running_line(name, play, body.number) end
      end
    end
  end
  for name, freshness in pairs(shaker._tired) do
    table.insert(lines, line_of("tired", name, freshness))
  end
  return lines
end

--- A page is a snapshot, and then calls. The newest comes first.
local function turn_page(recorder)
  local kept = { { lines = snapshot_of(recorder._shaker), calls = 0, seconds = 0 } }
  local count, seconds = #kept[1].lines, 0
  for _, page in ipairs(recorder._pages) do
    count = count + #page.lines
    if seconds >= recorder._seconds or count > MOST_LINES then break end
    seconds = seconds + page.seconds
    table.insert(kept, page)
  end
  recorder._pages = kept
end

---@class shake.Recorder
local Recorder = {}
Recorder.__index = Recorder

function Recorder.new(shaker, seconds)
  local recorder = setmetatable({ _shaker = shaker, _seconds = seconds, _pages = {} }, Recorder)
  turn_page(recorder)
  return recorder
end

--- The log, which `showcase import` turns into a recording.
---@return string
function Recorder:text()
  local texts = { "shake-log " .. LOG_VERSION, "seconds " .. spelt(self._seconds) }
  local view = line_of("view", self._shaker:describe_view())
  if view.count > 1 then table.insert(texts, spelt_line(view)) end
  for i = #self._pages, 1, -1 do
    for _, line in ipairs(self._pages[i].lines) do table.insert(texts, spelt_line(line)) end
  end
  return table.concat(texts, "\n") .. "\nend\n"
end

--- Each call is noted after it is made.
function Recorder:note(...)
  local page = self._pages[1]
  table.insert(page.lines, line_of(...))
  page.calls, self._has_unseen_calls = page.calls + 1, true
  if page.calls >= PAGE_CALLS or page.seconds >= PAGE_SECONDS then turn_page(self) end
end

function Recorder:note_update(dt, listener)
  local page, shaker = self._pages[1], self._shaker
  page.seconds = page.seconds + dt
  self:note("update", dt, shaker.time_scale, shaker.paused and 1 or 0, 0, 0, listener)
  self._has_unseen_calls = false
end

function Recorder:note_seen()
  if self._has_unseen_calls then self:note("seen") end
  self._has_unseen_calls = false
end

function Recorder:note_bank()
  table.insert(self._pages[1].lines, line_of("bank"))
  turn_page(self)
end

return Recorder
