# Makes the calls of calls.txt, which tests/export/engines.py describes, on Godot 3 or 4.
extends SceneTree

const Core = preload("shaker.gd")
const Bank = preload("presets.gd")
const Dialect = preload("dialect.gd")

var bank = Bank.BANK.duplicate(true)
var handles = {}
var things = [Thing.new(), Thing.new(), Thing.new(), Bank.new()]
var shaker
var swaps


class Thing:
	var position


func _init():
	for index in range(3):
		things[index].position = Vector2(100, -50) * index
	for line in Dialect.text_of("res://calls.txt").split("\n"):
		var words = line.split(" ")
		var numbers = []
		for i in range(1, words.size()):
			numbers.append(number(words[i]))
		callv("do_" + words[0], numbers)
	quit()


func number(word):
	var special = {"-": null, "nan": NAN, "inf": INF, "-inf": -INF}
	return special[word] if special.has(word) else Dialect.number(word)


func point(x, y):
	return null if x == null else Vector2(x, y)


func given(options):
	for key in options.keys():
		if options[key] == null:
			options.erase(key)
	return options


func answer(values):
	var line = "="
	for value in values:
		line += " %.12f" % (int(value) if value is bool else value)
	print(line)


func do_no_stages():
	bank.stages = []


func do_limit(pixels, roll, zoom):
	bank.stages.append({"stage": "limit", "pixels": pixels, "roll": roll, "zoom": zoom})


func do_axes(x, y, roll, zoom):
	bank.stages.append({"stage": "axes", "x": x, "y": y, "roll": roll, "zoom": zoom})


func do_new(base_seed):
	shaker = Core.new(bank, base_seed)
	swaps = bank.presets.duplicate()


func do_swap(preset, other):
	swaps[preset] = null
	if other != null:
		swaps[preset] = bank.presets[other].duplicate()
		swaps[preset].name = bank.presets[preset].name


func do_set_bank(version):
	var presets = []
	for preset in swaps:
		if preset != null:
			presets.append(preset)
	shaker.set_bank(
		{"version": version, "presets": presets, "stages": bank.stages, "noise": bank.noise}
	)


func do_record(seconds):
	shaker.record(seconds)


func do_log():
	var hex = Dialect.utf8(shaker.recorder.text()).hex_encode()
	print("= ", hex)


func do_engine(dt, speed, is_paused):
	shaker.follow_engine(dt, speed, is_paused == 1)


func thing(index):
	return null if index == null else things[index]


func do_sustain(handle, preset, x, y, aim_x, aim_y, strength, rate, play_seed, ignore, on, duration):
	do_play(handle, preset, x, y, aim_x, aim_y, strength, rate, play_seed, ignore, on, duration, "sustain")


func do_play(handle, preset, x, y, aim_x, aim_y, strength, rate, play_seed, ignore, on, duration, verb = "play"):
	var options = {"at": point(x, y), "direction": point(aim_x, aim_y), "strength": strength}
	options["rate"] = rate
	options["seed"] = play_seed
	options["ignore_time_scale"] = ignore == 1
	options["on"] = thing(on)
	options["duration"] = duration
	var started = shaker.call(verb, bank.presets[preset].name, given(options))
	# Elsewhere a wrong call never gets as far as keeping a handle.
	var numbers = [x, y, aim_x, aim_y, sqrt(strength if strength else 0), sqrt(rate if rate else 0)]
	for each in numbers + [sqrt(duration if duration else 0)]:
		if each != null and (is_nan(each) or is_inf(each)):
			return
	handles[handle] = started


func do_set(handle, strength, rate, x, y, over):
	handles[handle].change(
		given({"strength": strength, "rate": rate, "at": point(x, y), "over": over})
	)


func do_stop(handle, over = null):
	handles[handle].stop(given({"over": over}))


func do_stop_all(over = null):
	shaker.stop_all(given({"over": over}))


func do_hit_stop_scale(value):
	shaker.hit_stop_scale = value


func do_offset_on(on):
	var offset = shaker.offset_on(thing(on))
	answer([offset.x, offset.y, offset.roll, offset.zoom])


func do_world():
	answer([shaker.world_dt, shaker.frozen])


func do_reset():
	shaker.reset()


func do_listener(x, y):
	shaker.listener = Vector2(x, y)


func do_intensity(value):
	shaker.intensity = value


func do_roll_intensity(value):
	shaker.roll_intensity = value


func do_time_scale(value):
	shaker.time_scale = value


func do_paused(value):
	shaker.paused = value == 1


func do_gain(preset, value):
	shaker.gain[bank.presets[preset].group] = value


func do_update(dt):
	shaker.update(dt)
	if dt >= 0 and dt < INF:
		answer([shaker.x, shaker.y, shaker.roll, shaker.zoom])


func do_motors():
	answer([shaker.motors.x, shaker.motors.y])


func do_active():
	answer([shaker.active])


func do_handle_active(handle):
	answer([handles[handle].active])


func do_trauma(preset, on = null):
	answer([shaker.trauma(bank.presets[preset].name, {"on": thing(on)})])


func do_texts(preset):
	var line = "="
	for field in ["name", "description", "group"]:
		line += " " + Dialect.utf8(bank.presets[preset][field]).hex_encode()
	print(line)


func do_time(frames):
	var start = Dialect.usec()
	for _frame in range(frames):
		shaker.update(1.0 / 60.0)
	answer([(Dialect.usec() - start) / 1e6])
