# Blows and blasts. A play's aim points away from its cause, and the first move follows it.
version: 1

presets:
  explosion:
    description: A blast nearby. A shove away from it, then a short rattle.
    falloff: &blast_range
      near: 150               # full strength within this distance
      far: 1200               # nothing beyond this one
      speed: 2500             # a far blast arrives late
    layers:
      - kind: directional     # the shove says where the blast was
        name: shove
        amplitude: 22
        frequency: 6
        wobble: 0.3
        hold: 0.08
        duration: 0.8
      - kind: noise           # the rattle says that it was not a clean push
        name: rattle
        amplitude: 3
        roll: 0.6
        frequency: 12
        duration: 0.8

  explosion_random:
    description: The usual random shake, as long and as strong as explosion. Only for comparing.
    falloff: *blast_range
    kind: random
    amplitude: 22
    hold: 0.08
    duration: 0.8

  explosion_distant:
    description: Shelling over the hill. A dull thud that comes late, then a low roll.
    falloff: {near: 800, far: 6000, speed: 1500}
    layers:
      - kind: directional     # distance takes the high frequencies away first
        name: shove
        amplitude: 7
        frequency: 3
        wobble: 0.5
        attack: 0.08
        duration: 1.1
        fade: quad_in
      - kind: noise
        name: rattle
        amplitude: [1.5, 2.5]
        frequency: 7
        delay: 0.1
        attack: 0.25
        duration: 1.5

  explosion_small:
    description: A blast that comes often, such as a rock or a drone. Repeats are weaker.
    falloff: {near: 150, far: 900}
    fatigue:
      drop: 0.5               # each one halves the next
      recovery: 2             # and this much rest brings it back from nothing
    layers:
      - kind: directional
        name: shove
        amplitude: 9
        frequency: 8
        wobble: 0.4
        duration: 0.45
      - kind: noise
        name: rattle
        amplitude: 1.5
        roll: 0.25
        frequency: 13
        duration: 0.4

  melee_hit:
    description: Your blow lands. A punch along the swing, then the blade shivers across it.
    stacking: restart         # a combo stays crisp instead of piling up
    layers:
      - kind: spring
        name: push
        amplitude: 10
        zoom: 0.02            # leans in a little
        frequency: 7
        damping: 0.7
      - kind: directional
        name: ring
        amplitude: 3.5
        direction: [0, 1]     # at a right angle to the aim
        frequency: 12
        wobble: 0
        delay: 0.035
        duration: 0.3

  damage:
    description: The player is hurt. A knock with a tilt, and a shudder that is slow to fade.
    layers:
      - kind: spring
        name: flinch
        amplitude: 12
        roll: 1.8
        frequency: 4.5
        damping: 0.4
      - kind: noise
        name: rattle
        amplitude: 10
        frequency: 9
        half_life: 0.35
        duration: 1

  death:
    description: The player dies. The hardest blow of all, and a long reel after it.
    stacking: restart         # it has no falloff, since it is always the player's own
    layers:
      - kind: directional
        name: shove
        amplitude: 34
        frequency: 4.5
        wobble: 0.6
        hold: 0.15
        duration: 1.2
        fade: sine_in
      - kind: spring          # the view keels over, leans in, and is slow to right itself
        name: reel
        amplitude: 0
        roll: 3
        zoom: 0.06
        frequency: 1.2
        damping: 0.6
      - kind: noise
        name: rattle
        amplitude: 7
        roll: 0.7
        frequency: 11
        duration: 1.4

  zoom_punch:
    description: A critical hit or a perfect parry. The view snaps in, and eases back out.
    stacking: restart
    layers:
      - kind: spring
        name: punch
        amplitude: 0
        zoom: 0.06
        frequency: 3.5
        damping: 0.9          # it comes back with no bounce
      - kind: spring          # a nudge along the aim says where the hit was
        name: push
        amplitude: 3
        frequency: 7
        damping: 0.6

  crate_hit:
    description: A struck sprite, such as a crate or a sign. It rocks back and rings.
    kind: spring
    amplitude: 9
    roll: 8                   # an object can turn much further than a camera
    frequency: 7
    damping: 0.16

  ship_hit:
    description: Hits that come in runs. One is a tremor, and three in a row are a crisis.
    stacking: trauma
    trauma:
      add: 0.45               # each hit raises the level by this
      decay: 0.6              # and it drains by this each second
      exponent: 2             # the shake is the level squared
    kind: noise               # it has no duration, since the level ends it
    amplitude: 36
    roll: 4
    frequency: 9
