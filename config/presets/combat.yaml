# The whole hit: the view kicks, the victim shudders, and time stops.
# Play these with on=victim, and with the blow's direction.
version: 1
presets:
  light_hit:
    description: A jab or a quick slash. The victim buzzes, and the world skips a beat.
    hit_stop: 45ms
    layers:
      - {name: kick, kind: spring, moves: view, amplitude: 4, frequency: 9, damping: 0.5}
      - name: shudder
        kind: directional
        moves: object
        amplitude: 5
        frequency: 22
        wobble: 0
        duration: 0.16

  heavy_hit:
    description: A blow that lands with weight. Time stops, the victim shudders, and the view kicks.
    hit_stop: 110ms
    layers:
      - {name: kick, kind: spring, moves: view, amplitude: 11, frequency: 6, damping: 0.4}
      - name: shudder         # fast and small, and mostly within the freeze
        kind: directional
        moves: object
        amplitude: 9
        frequency: 20
        wobble: 0.1
        hold: 0.11
        duration: 0.3

  parry:
    description: Steel on steel. A long freeze that rings, and a small punch in.
    hit_stop: 180ms
    stacking: restart
    layers:
      - {name: punch, kind: spring, moves: view, amplitude: 3, zoom: 0.04, frequency: 3, damping: 0.6}
      - name: ring
        kind: directional
        moves: object
        amplitude: 5
        frequency: 26
        wobble: 0
        half_life: 0.12
        duration: 0.4

  charge:
    description: A wind-up or a drill. Call sustain in each frame, with a strength that grows.
    layers:
      - {name: hum, kind: noise, moves: view, amplitude: 1.6, frequency: 11, attack: 0.3}
      - {name: strain, kind: noise, moves: object, amplitude: 4, frequency: 20, attack: 0.1, release: 0.08}
