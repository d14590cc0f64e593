# Edit and save this while the game runs.
presets:
  landing:
    description: A dip on touching down. The game scales it by the speed of the fall.
    kind: spring
    direction: [0, -1]
    amplitude: 9
    frequency: 5
    damping: 0.45
    stacking: restart

  bomb:
    description: A shove away from the blast, then a rattle.
    falloff: {near: 200, far: 1400, speed: 2500}
    layers:
      - {kind: directional, amplitude: 26, frequency: 6, duration: 0.7, fade: quad_in}
      - {kind: noise, amplitude: 4, roll: 1, frequency: 12, duration: 0.8}

  punch:
    description: The view kicks, the crate shudders, and time stops.
    hit_stop: 90ms
    layers:
      - {name: kick, kind: spring, moves: view, amplitude: 9, frequency: 6}
      - {name: shudder, kind: directional, moves: object, amplitude: 8, frequency: 20, duration: 0.3}

  run:
    description: A slight bob while running.
    group: bob
    kind: bob
    amplitude: 1.5
    frequency: 2.5

  ouch:
    description: The health bar flinches.
    layers:
      - {kind: noise, amplitude: 5, roll: 3, frequency: 14, duration: 0.4}
      - {kind: spring, amplitude: 0, zoom: 0.15, frequency: 5, damping: 0.5}
