# Weather, ground and machinery. A layer with no end is sustained: keep the handle that
# play() returns, swell it with set(strength=...) and end it with stop().
version: 1

presets:
  earthquake:
    description: The ground heaves sideways until you stop it. Swell it with its strength.
    layers:
      - kind: directional     # the heave
        name: heave
        amplitude: 11
        frequency: 2.6
        wobble: 0.6
        wobble_frequency: 1.5
        attack: 0.6
        release: 1.5
      - kind: noise           # the lurch, which breaks up the heave's beat
        name: lurch
        amplitude: [9, 4]
        roll: 0.6
        frequency: 1.7
        attack: 0.6
        release: 1.5
      - kind: rumble          # the grinding, which is felt first
        name: grinding
        amplitude: [2.5, 3]
        rate: 24
        interpolation: smooth
        attack: 0.2
        release: 1.5

  aftershock:
    description: One more jolt from below, on top of an earthquake or after it.
    layers:
      - kind: directional
        name: heave
        amplitude: 17
        direction: [0.4, 1]
        frequency: 4.5
        wobble: 0.7
        attack: 0.1
        hold: 0.15
        duration: 1.5
        fade: quad_in
      - kind: noise
        name: lurch
        amplitude: [6, 3]
        roll: 0.7
        frequency: 9
        duration: 1.5

  thunder:
    description: A crack overhead, a breath, then a long roll that dies away.
    layers:
      - kind: rumble          # the crack
        name: crack
        amplitude: [5, 12]
        rate: 36
        hold: 0.05
        duration: 0.3
      - kind: noise           # the roll
        name: roll
        amplitude: [3, 5.5]
        frequency: 6
        octaves: 2
        delay: 0.4
        attack: 0.45
        duration: 2.4
        fade: sine_in_out

  giant_step:
    description: A footfall of something huge. Play it at the foot, so that it grows nearer.
    falloff: {near: 200, far: 1800, speed: 3000}
    layers:
      - kind: bob             # always vertical: unlike a spring, it ignores the aim
        name: thud
        amplitude: 20
        frequency: 4.5
        half_life: 0.13
        duration: 1
      - kind: noise           # loose things rattle just after it
        name: rattle
        amplitude: [2, 1]
        frequency: 13
        delay: 0.08
        duration: 0.6

  machine_rumble:
    description: Heavy machinery. Play it once at the machine, and it grows as you come near.
    falloff: {near: 90, far: 520}
    layers:
      - kind: bob             # the piston
        name: piston
        amplitude: [1.2, 3]
        frequency: 8
        sway_ratio: 0.5
        attack: 0.3
        release: 0.6
      - kind: rumble          # the gears
        name: gears
        amplitude: 1.3
        rate: 26
        attack: 0.3
        release: 0.6
