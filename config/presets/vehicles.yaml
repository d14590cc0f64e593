# All sustained. Tie them to the speed with handle.set(strength=..., rate=...).
version: 1

presets:
  engine_idle:
    description: A running engine, best on its sprite. Give each one a seed of its own.
    layers:
      - kind: directional     # sustained, so its phase comes from the seed
        name: thrum
        amplitude: 1.4
        direction: [0, 1]
        frequency: 9
        wobble: 0.8
        attack: 0.2
        release: 0.4
      - kind: noise           # an uneven lope
        name: lope
        amplitude: [0.7, 0.4]
        roll: 0.8
        frequency: 3
        attack: 0.2
        release: 0.4

  thrust:
    description: A rocket's burn. Play it when the key goes down, and stop it when it comes up.
    stacking: restart         # a second play takes over, so that two never add up
    layers:
      - kind: rumble          # the roar
        name: roar
        amplitude: 1.3
        rate: 26
        interpolation: smooth
        attack: 0.1
        release: 0.2
      - kind: noise           # the hull strains under it
        name: strain
        amplitude: 1.4
        roll: 0.15
        frequency: 3
        attack: 0.3
        release: 0.3

  rough_road:
    description: Driving on a dirt track. The body wallows while gravel buzzes under it.
    layers:
      - kind: noise           # the suspension
        name: suspension
        amplitude: [2.5, 8]
        roll: 0.5
        frequency: 2.8
        attack: 0.3
        release: 0.4
      - kind: rumble          # the gravel
        name: gravel
        amplitude: [0.6, 2]
        rate: 28
        attack: 0.1
        release: 0.2

  boat:
    description: A deck on a slow swell. It can make players seasick, so it is in group bob.
    group: bob
    layers:
      - kind: bob             # the swell lifts it
        name: swell
        amplitude: [6, 12]
        frequency: 0.3
        attack: 1.5
        release: 2
      - kind: bob             # it rolls at another pace, so the two seldom line up
        name: roll
        amplitude: 0
        roll: 2
        frequency: 0.21
        release: 2
      - kind: noise           # the chop
        name: chop
        amplitude: 2
        frequency: 0.7
        attack: 1.5
        release: 2
