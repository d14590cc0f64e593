# This fight needs balancing: the gun never lets the view rest, and a hit is hardly felt.
presets:
  shot:
    description: The gun kicks back.
    kind: spring
    direction: [-1, 0]
    amplitude: 12
    frequency: 9
    damping: 0.5

  blast:
    description: A drone blows up.
    falloff: {near: 100, far: 900}
    layers:
      - {kind: directional, amplitude: 14, frequency: 7, duration: 0.5}
      - {kind: noise, amplitude: 3, roll: 0.5, frequency: 14, duration: 0.5}

  hurt:
    description: A drone hits the ship.
    layers:
      - {kind: spring, amplitude: 6, frequency: 5, damping: 0.35}
      - {kind: noise, amplitude: 1, roll: 0.4, frequency: 11, duration: 0.6}

  motor:
    description: It hums, and the game makes it louder with the ship's speed.
    kind: noise
    amplitude: 1.2
    frequency: 16
