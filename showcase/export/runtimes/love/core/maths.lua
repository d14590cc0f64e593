-- Arithmetic, randomness and noise.

local bit = require("bit")

local abs, floor, max, sqrt, INFINITY = math.abs, math.floor, math.max, math.sqrt, math.huge
local band, bxor, rshift = bit.band, bit.bxor, bit.rshift

local HAIR = 1e-9 -- summed frame times may fall this far short of the time that they add up to
local NOISE_SIZE = 32768
local GOLDEN = 0x9E3779B97F4A7C15ULL

local function smoothstep(u)
  return u <= 0 and 0 or u >= 1 and 1 or u * u * (3 - 2 * u)
end

local function hypot(x, y)
  local longer = max(abs(x), abs(y)) -- their squares could overflow
  if longer == 0 or longer == INFINITY then return longer end
  return longer * sqrt((x / longer) ^ 2 + (y / longer) ^ 2)
end

--- How many of the rising `times` are not after `time`.
local function count_up_to(times, time)
  local low, high = 0, #times
  while low < high do
    local middle = floor((low + high) / 2) + 1
    if times[middle] <= time then low = middle else high = middle - 1 end
  end
  return low
end

local function aim_along(x, y)
  local length = hypot(x, y)
  return length > 0 and length < INFINITY and { x / length, y / length } or nil
end

--- 64 well-stirred bits for the `index`th use of `seed`. The mixer is SplitMix64's.
local function mix(seed, index)
  local bits = seed * 0xD1342543DE82EF95ULL + (index + 1) * GOLDEN
  bits = bxor(bits, rshift(bits, 30)) * 0xBF58476D1CE4E5B9ULL
  bits = bxor(bits, rshift(bits, 27)) * 0x94D049BB133111EBULL
  return bxor(bits, rshift(bits, 31))
end

local function random_channels(seed, index)
  local bits = mix(seed, index)
  local low, high = tonumber(band(bits, 0xFFFFFFFFULL)), tonumber(rshift(bits, 32))
  return low % 65536 / 32767.5 - 1, floor(low / 65536) / 32767.5 - 1,
    high % 65536 / 32767.5 - 1, floor(high / 65536) / 32767.5 - 1
end

local unpacked = setmetatable({}, { __mode = "k" })

--- The loop of noise, counted from 0.
local function unpack_noise(packed)
  if not unpacked[packed] then
    local loop, a, b, c, d = {}, 0, 0, 0, 0
    for i, step in ipairs(packed) do
      a = a + step
      b = b + a
      c = c + b
      d = d + c
      loop[i - 1] = d / 2 ^ 23
    end
    unpacked[packed] = loop
  end
  return unpacked[packed]
end

local function noise_at(loop, place, octaves)
  local whole = floor(place)
  local i, sum, stride = whole % NOISE_SIZE, 0, 1
  for octave = 0, octaves - 1 do
    local entry = i * stride + octave * 7919
    local from, to = loop[entry % NOISE_SIZE], loop[(entry + stride) % NOISE_SIZE]
    sum, stride = sum + (from + (to - from) * (place - whole)) / stride, stride * 2
  end
  return sum
end

return {
  HAIR = HAIR, NOISE_SIZE = NOISE_SIZE, GOLDEN = GOLDEN, smoothstep = smoothstep, hypot = hypot,
  count_up_to = count_up_to, aim_along = aim_along, mix = mix, random_channels = random_channels,
  unpack_noise = unpack_noise, noise_at = noise_at,
}
