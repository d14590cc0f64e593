-- Keeps a shaken view inside a rectangle without deadening the shake.

local abs, cos, floor, max, min, sin = math.abs, math.cos, math.floor, math.max, math.min, math.sin

local SLACK = 1e-6 -- of a step, for rounding

local function clamp(value, low, high)
  return min(max(value, low), high)
end

--- How far a view's corners get from its centre, along the world's axes.
local function reach_of(view, angle, size)
  local across, down = abs(cos(view.angle + angle)), abs(sin(view.angle + angle))
  local width, height = view.width / size / 2, view.height / size / 2
  return width * across + height * down, width * down + height * across
end

--- A view that is outside already gets no further out.
local function axis(from, length, still, reach, move)
  return { low = min(from, -still), high = max(from + length, still), reach = reach, move = move }
end

local function zoom_for(way)
  local half_room = (way.high - way.low) / 2
  return way.reach / max(half_room - abs(way.move), half_room / 2)
end

local function bounced(way, zoom, snap)
  local least, most = way.low + way.reach / zoom, way.high - way.reach / zoom
  local place = clamp(0, least, most) + way.move
  place = clamp(2 * clamp(place, least, most) - place, least, most)
  if snap == 0 then return place end
  return (place < 0 and -snap or snap) * floor(abs(place) / snap + SLACK)
end

--- The move and the size that keep it inside. A move into an edge bounces back off it. Where there
--- is no room, zooming in makes some; but not with `snap`, since that would smear whole pixels.
local function confined(view, bounds, snap, x, y, angle, size)
  local still_x, still_y = reach_of(view, 0, 1)
  local reach_x, reach_y = reach_of(view, angle, size)
  local across = axis(bounds.x - view.x, bounds.width, still_x, reach_x, x)
  local down = axis(bounds.y - view.y, bounds.height, still_y, reach_y, y)
  local zoom = snap > 0 and 1 or max(1, zoom_for(across), zoom_for(down))
  return bounced(across, zoom, snap), bounced(down, zoom, snap), size * zoom
end

return confined
