-- One layer of one play.

local bit = require("bit")
local folder = (...):match("^.*[./]")
local maths = require(folder .. "maths")
local presets = require(folder .. "presets")
local tables = require(folder .. "tables")

local HAIR, NOISE_SIZE, GOLDEN = maths.HAIR, maths.NOISE_SIZE, maths.GOLDEN
local smoothstep, mix, envelope = maths.smoothstep, maths.mix, presets.envelope
local outline, ceiling, class, abs = presets.outline, presets.ceiling, tables.class, math.abs
local max, pi, INFINITY, band, rshift = math.max, math.pi, math.huge, bit.band, bit.rshift

local PIXELS_PER_DEGREE, PIXELS_PER_ZOOM = 6, 360 -- at the edge of a view that is 720 high

local Track = class()

function Track.new(preset, index, play_seed, loop)
  local layer = preset.layers[index + 1]
  local seed = layer.seed and 0LL + layer.seed or rshift(mix(play_seed, index), 33)
  return setmetatable({
    layer = layer,
    index = index,
    group = preset.group,
    seed = seed,
    loop = loop,
    first = tonumber(band(rshift(seed * GOLDEN, 24), NOISE_SIZE - 1)), -- its places in the noise
    second = tonumber(rshift(seed * GOLDEN, 49)),
    -- A one-shot leaves along its direction. Sustained ones must not move in step.
    phase = layer.sustained and 2 * pi * (tonumber(rshift(mix(seed, 1), 11)) / 2 ^ 53) or 0,
    released_at = INFINITY,
    released_from = 1, -- the share that an earlier release had left
    release_time = 0,
    weight = false, -- or a Glide: its side of the crossfade from one bank to the next
  }, Track)
end

function Track:is_over(time, age)
  if self.weight and self.weight.target == 0 and self.weight:at(time) <= HAIR then return true end
  return age >= self.layer.lifetime - HAIR or self.release_time - (time - self.released_at) <= HAIR
end

function Track:fallen_to(time)
  if time < self.released_at then return 1 end
  return self.released_from * smoothstep(1 - (time - self.released_at) / self.release_time)
end

--- A second release counts only if it ends sooner.
function Track:release(time, over)
  if time + over >= self.released_at + self.release_time - HAIR then return end
  self.released_from, self.released_at, self.release_time = self:fallen_to(time), time, over
end

--- What its delay, envelope, release and weight leave of it.
function Track:level(time, age)
  if age <= -HAIR then return 0 end
  local level = envelope(self.layer, max(age, 0))
  if self.weight then level = level * self.weight:at(time) end
  return level * self:fallen_to(time)
end

--- The pixels that it can still reach. One that a new bank has replaced has none.
function Track:force(age)
  if self.weight and self.weight.target == 0 then return 0 end
  local layer = self.layer
  local turning = abs(layer.roll) * PIXELS_PER_DEGREE + abs(layer.zoom) * PIXELS_PER_ZOOM
  local reach = max(layer.size_x, layer.size_y) + turning
  return reach * ceiling(layer, age) * outline(layer, max(age, 0))
end

function Track:is_sustained()
  return self.layer.sustained
end

return Track
