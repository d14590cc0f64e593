# How a game's places and directions become the shaker's. This one is for two dimensions.

var point_type: int = TYPE_VECTOR2
var listener: Vector3 = Vector3()
# Turns a direction in the game's world into the view's axes, with y up.
var to_view: Transform2D = Transform2D()
# For a log: the place at the centre of the view, or null for the listener's.
var view_centre: Variant = null


# In the pixels of a falloff.
func measured(point: Variant) -> Vector3:
	var flat: Vector2 = point
	return Vector3(flat.x, flat.y, 0.0)


# Where an object is, as a game gives places, or null if it does not say.
func place_of(thing: Object) -> Variant:
	if thing is Control:
		var control: Control = thing
		return control.get_global_transform() * (control.size / 2.0)
	var place: Variant = thing.get("global_position" if thing is Node else "position")
	return place if typeof(place) == point_type else null


func in_view(way: Vector3) -> Vector2:
	return to_view.basis_xform(Vector2(way.x, way.y))


# For a log: in pixels from the centre of the view, with y up.
func on_screen(place: Vector3) -> Vector2:
	return in_view(place - (listener if view_centre == null else measured(view_centre)))


# A Vector3's own would have only 32 bits.
func distance_to(place: Vector3) -> float:
	var across: float = pow(listener.x - place.x, 2.0) + pow(listener.y - place.y, 2.0)
	return sqrt(across + pow(listener.z - place.z, 2.0))
