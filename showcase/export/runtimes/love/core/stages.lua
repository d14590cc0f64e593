-- The steps that the view's sum passes through.

local abs, sqrt = math.abs, math.sqrt

--- A soft cap: the factor that keeps `size` under `limit`, and leaves small sizes alone.
local function shrink(size, limit)
  local knee = limit * 0.6
  if size <= knee then return 1 end
  local room = (limit - knee) * (1 - 1e-12)
  return room > 0 and (knee + room * math.tanh((size - knee) / room)) / size or 0
end

local STAGES = {}

function STAGES.limit(stage, x, y, roll, zoom)
  local factor = shrink(sqrt(x * x + y * y), stage.pixels)
  return x * factor, y * factor,
    roll * shrink(abs(roll), stage.roll), zoom * shrink(abs(zoom), stage.zoom)
end

function STAGES.axes(stage, x, y, roll, zoom)
  return x * stage.x, y * stage.y, roll * stage.roll, zoom * stage.zoom
end

return STAGES
