extends Node2D
# Shoot the drones, and press F7 to send the fight to the showcase. In this folder, run
#   showcase export --to godot4 -o shake_player
# and then open the project in Godot 4.2 or later. The ShakePlayer2D has its Live switch on.

const SIZE := Vector2(960, 540)
const TILE := 60
const SHIP_SPEED := 260.0
const DRONE_SPEED := 110.0
const BULLET_SPEED := 900.0
const RELOAD := 0.16
const DRONE_EVERY := 1.1
const BLAST_TIME := 0.45
const REACH := 24.0
const CYAN := Color(0.35, 0.82, 0.9)
const RED := Color(1, 0.42, 0.42)
const GOLD := Color(1, 0.82, 0.4)
const LINES := Color(0.24, 0.3, 0.44)
const SHIP := [Vector2(-7, 0), Vector2(-15, 16), Vector2(24, 0), Vector2(-15, -16)]
const DRONE := [Vector2(20, 0), Vector2(-4, 12), Vector2(-14, 0), Vector2(-4, -12)]
const BULLET := [Vector2(6, 0), Vector2(0, 2), Vector2(-12, 0), Vector2(0, -2)]

var _drones: Array[Thing] = [Thing.new(Vector2(800, 270), RED)]
var _bullets: Array[Thing] = []
var _blasts: Array[Thing] = []
var _score := 0
var _reloading := 0.0
var _next_drone := DRONE_EVERY

@onready var _ship: Node2D = $Ship
@onready var _shake: ShakePlayer2D = $Camera2D/ShakePlayer2D
@onready var _motor := _shake.play("motor", {"strength": 0.2})


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		_fire()


func _physics_process(delta: float) -> void:
	_reloading -= delta
	_next_drone -= delta
	_fly(delta)
	if _reloading <= 0.0 and Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		_fire()
	if _next_drone <= 0.0:
		_next_drone = DRONE_EVERY
		_drones.append(Thing.new(SIZE / 2 + Vector2.from_angle(randf() * TAU) * 580, RED))
	for bullet in _bullets:
		bullet.advance(delta, BULLET_SPEED)
	for blast in _blasts:
		blast.advance(delta, 0.0)
	for drone in _drones.duplicate():
		drone.heading = drone.place.direction_to(_ship.position)
		drone.advance(delta, DRONE_SPEED)
		_meet_fate(drone)
	_bullets = _bullets.filter(func(bullet): return bullet.age < 1.2)
	_blasts = _blasts.filter(func(blast): return blast.age < BLAST_TIME)
	queue_redraw()


func _draw() -> void:
	for column in range(-3, 19):
		for row in range(-3, 12):
			var colour := Color(0.11, 0.13, 0.2).lightened(0.015 * posmod(column + row, 2))
			draw_rect(Rect2(column * TILE, row * TILE, TILE, TILE).grow(-1), colour)
	draw_arc(SIZE / 2, 2 * TILE, 0, TAU, 64, LINES, 3, true)
	draw_rect(Rect2(Vector2.ZERO, SIZE).grow(-TILE), LINES, false, 3)
	for blast in _blasts:
		var left := 1.0 - blast.age / BLAST_TIME
		draw_arc(blast.place, 70 - 60 * left * left, 0, TAU, 48, Color(blast.colour, left), 3, true)
		draw_circle(blast.place, 26 * left, Color(blast.colour, left))
	for bullet in _bullets:
		_draw_shape(BULLET, bullet.place, bullet.heading.angle(), bullet.colour)
	for drone in _drones:
		_draw_shape(DRONE, drone.place, drone.heading.angle(), drone.colour)
	_draw_shape(SHIP, _ship.position, _ship.rotation, CYAN)


func _draw_shape(points: Array, place: Vector2, angle: float, colour: Color) -> void:
	draw_set_transform(place, angle)
	draw_colored_polygon(points, Color(colour, 0.35))
	draw_polyline(points + [points[0]], colour, 2, true)


func _fly(delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_ship.position = (_ship.position + way * SHIP_SPEED * delta).clamp(Vector2.ZERO, SIZE)
	_ship.look_at(get_global_mouse_position())
	_motor.change({"strength": 1.0 if way else 0.2, "over": 0.3})


func _fire() -> void:
	var bullet := Thing.new(_ship.position, GOLD)
	bullet.heading = _ship.position.direction_to(get_global_mouse_position())
	_bullets.append(bullet)
	_reloading = RELOAD
	_shake.play("shot", {"direction": bullet.heading})


func _meet_fate(drone: Thing) -> void:
	var hits := _bullets.filter(func(bullet): return bullet.place.distance_to(drone.place) < REACH)
	if hits:
		_bullets.erase(hits[0])
		_score += 1
		_blow_up(drone, "blast", GOLD)
	elif _ship.position.distance_to(drone.place) < REACH:
		_score = 0
		_blow_up(drone, "hurt", RED)


func _blow_up(drone: Thing, preset: String, colour: Color) -> void:
	_shake.play(preset, {"at": drone.place})
	_drones.erase(drone)
	_blasts.append(Thing.new(drone.place, colour))
	$Hud/Score.text = "Score %d" % _score


class Thing:
	var place: Vector2
	var colour: Color
	var heading := Vector2.LEFT
	var age := 0.0

	func _init(its_place: Vector2, its_colour: Color) -> void:
		place = its_place
		colour = its_colour

	func advance(delta: float, speed: float) -> void:
		age += delta
		place += heading * speed * delta
