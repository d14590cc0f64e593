# Runs a node's shaker on Godot's clock, and shows its lenses as each frame is drawn. A script that
# extends this one knows what the node shakes, and how such things are drawn.
#
# The node has the properties shaker, listener, reference_height and snap.

const _CLOCK = preload("shake_clock.gd")
const _CORE = preload("shaker.gd")
const _LENS = preload("shake_lens.gd")
const _LENSES = preload("shake_lenses.gd")

var clock: _CLOCK = _CLOCK.new()

var _node: Node = null  # while it is in the tree
var _lenses: _LENSES = _LENSES.new()
var _is_watching: bool = false


func enter(node: Node) -> void:
	_node = node


func leave() -> void:
	clock.hold(false)
	_show({})
	_node = null


# Before a play. The game may have moved the camera in this very frame.
func catch_up() -> void:
	_face_view()


# After a call that may have started a hit-stop, or ended one.
func follow_freeze() -> void:
	clock.hold(_shaker().frozen)


func step(delta: float, is_paused: bool) -> void:
	var shaker: _CORE = _shaker()
	clock.tick(delta)
	shaker.follow_engine(clock.dt, clock.speed, is_paused)
	if shaker.is_idle() and _lenses.own.is_empty():  # a level may have hundreds of these
		shaker.world_dt = clock.dt
		clock.follow(shaker)
		return
	_face_view()
	shaker.update(clock.dt)
	clock.follow(shaker)
	var lenses: Dictionary = {}
	_add_lens(lenses, _own_target(), shaker)
	for id: int in shaker.object_ids():
		var thing: Object = instance_from_id(id)
		_add_lens(lenses, thing, shaker.offset_on(thing))
	_show(lenses)
	_after_step()


func _shaker() -> _CORE:
	return _node.get("shaker")


func _face_view() -> void:
	_place_listener()
	if _shaker().recorder != null:
		var view: Vector2 = _viewport().get_visible_rect().size
		_shaker().recorder.view = [view.x, view.y, _node.get("reference_height"), _node.get("snap")]


func _add_lens(lenses: Dictionary, thing: Object, offset: Object) -> void:
	var designed: float = _node.get("reference_height")
	var snap: float = _node.get("snap")
	var height: float = _viewport().get_visible_rect().size.y
	var lens: _LENS = _LENS.new()
	lens.take(offset, height / designed if designed > 0.0 else 1.0, snap)
	if thing != null and not lens.is_at_rest():
		lenses[thing.get_instance_id()] = lenses.get(thing.get_instance_id(), []) + [lens]


func _show(lenses: Dictionary) -> void:
	for id: int in _lenses.replace(lenses):
		_draw_by_id(id)
	if _is_watching == lenses.is_empty():
		_is_watching = not _is_watching
		if _is_watching:
			RenderingServer.frame_pre_draw.connect(_draw_all)
		else:
			RenderingServer.frame_pre_draw.disconnect(_draw_all)


# A tween or a container may yet move a thing in this frame, which tells the renderer anew.
func _draw_all() -> void:
	for id: int in _lenses.own:
		_draw_by_id(id)


func _draw_by_id(id: int) -> void:
	var thing: Object = instance_from_id(id)
	if thing is Node:
		var target: Node = thing
		if target.is_inside_tree():
			_draw(target, _lenses.sum_on(id))


# A script that extends this one overrides the functions below.


func shakes_a_view() -> bool:
	return false


func _viewport() -> Viewport:
	return _node.get_viewport()


# Tell the shaker where the listener is, and how the view is turned.
func _place_listener() -> void:
	pass


# What the view's layers move, or null.
func _own_target() -> Node:
	return _node.get_parent()


func _after_step() -> void:
	pass


func _draw(_target: Node, _lens: _LENS) -> void:
	pass
