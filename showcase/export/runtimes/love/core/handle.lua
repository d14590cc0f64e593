-- A game's hold on one call. It is safe to use after the play is over.

local folder = (...):match("^.*[./]")
local Glide = require(folder .. "glide")
local Play = require(folder .. "play")
local checks = require(folder .. "checks")
local tables = require(folder .. "tables")

local non_negative, finite_point = checks.non_negative, checks.finite_point
local checked_options, over_of, filtered = checks.checked_options, checks.over_of, tables.filtered

local CHANGES = { strength = true, rate = true, at = true, over = true }

---@class shake.Handle
---@field active boolean True until the play is silent for good, which is after its release.
local Handle = {}

local HANDLE = {
  __index = function(handle, key)
    if key ~= "active" then return Handle[key] end
    for _, plays in ipairs(handle._parts) do
      if #filtered(plays, Play.is_going) > 0 then return true end
    end
    return false
  end,
}

--- The parts are the object's and the view's. The first play of each is its main one.
function Handle.new(parts, shaker)
  local number = parts[1] and parts[1][1].number -- by which a log knows it
  return setmetatable({ _parts = parts, _shaker = shaker, _number = number }, HANDLE)
end

--- Glide to new values over `over` seconds. A new `at` changes the falloff, but not the aim.
---@param change {strength: number?, rate: number?, at: shake.Point?, over: number?}
function Handle:set(change)
  change = checked_options(change, CHANGES)
  local over = non_negative("over", change.over, Glide.TIME)
  local strength = change.strength ~= nil and non_negative("strength", change.strength)
  local rate = change.rate ~= nil and non_negative("rate", change.rate)
  local at = change.at ~= nil and { finite_point("at", change.at) }
  local listener = at and { finite_point("listener", self._shaker.listener) }
  local going = filtered(self._parts, function(plays) return not plays[1].over end)
  for _, plays in ipairs(going) do
    local play = plays[1]
    if at then play:set_place(at, listener, over) end
    if strength then play.strength = play.strength:towards(strength, play.time, over) end
    if rate then play:set_rate(rate, over) end
  end
  if going[1] then self._shaker:_note("set", self._number, strength, rate, at, listener, over) end
end

--- Fall to silence over each layer's release, or else over `over` seconds.
---@param options {over: number?}?
function Handle:stop(options)
  local over = over_of(options)
  if not self.active then return end
  for _, plays in ipairs(self._parts) do
    for _, play in ipairs(plays) do play:stop(over) end
  end
  self._shaker:_note("stop", self._number, over)
end

return Handle
