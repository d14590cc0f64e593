# Randomness and noise.

# Summed frame times may fall this far short of the time that they add up to.
const HAIR: float = 1e-9
const NOISE_SIZE: int = 32768
const GOLDEN: int = -7046029254386353131  # 0x9E3779B97F4A7C15


# Shifts zeros in. Godot 4 refuses to shift a negative number.
static func shifted(bits: int, by: int) -> int:
	return ((bits & 0x7FFFFFFFFFFFFFFF) >> by) | (int(bits < 0) << (63 - by))


# 64 well-stirred bits for the index-th use of a seed. The mixer is SplitMix64's.
static func mix(base: int, index: int) -> int:
	var bits: int = base * -3372029247567499371 + (index + 1) * GOLDEN  # 0xD1342543DE82EF95
	bits = (bits ^ shifted(bits, 30)) * -4658895280553007687  # 0xBF58476D1CE4E5B9
	bits = (bits ^ shifted(bits, 27)) * -7723592293110705685  # 0x94D049BB133111EB
	return bits ^ shifted(bits, 31)


static func random_channels(base: int, index: int) -> Array[float]:
	var bits: int = mix(base, index)
	var upper: int = shifted(bits, 16)
	return [
		(bits & 0xFFFF) / 32767.5 - 1.0,
		(upper & 0xFFFF) / 32767.5 - 1.0,
		((upper >> 16) & 0xFFFF) / 32767.5 - 1.0,
		(upper >> 32) / 32767.5 - 1.0,
	]


# Each row is text with one number or several, which Godot loads far faster than a long list.
static func unpack_noise(rows: Array) -> Array[float]:
	var loop: Array[float] = []
	var a: int = 0
	var b: int = 0
	var c: int = 0
	var d: int = 0
	for row: Variant in rows:
		for step: String in str(row).split(" "):
			a += int(step)
			b += a
			c += b
			d += c
			loop.append(d / 8388608.0)
	return loop


static func noise_at(loop: Array[float], place: float, octaves: int) -> float:
	var whole: float = floorf(place)
	var i: int = int(whole) & (NOISE_SIZE - 1)
	var u: float = place - whole
	var sum: float = lerpf(loop[i], loop[(i + 1) % NOISE_SIZE], u)
	for octave: int in range(1, octaves):
		var stride: int = 1 << octave
		var entry: int = i * stride + octave * 7919
		sum += lerpf(loop[entry % NOISE_SIZE], loop[(entry + stride) % NOISE_SIZE], u) / stride
	return sum
