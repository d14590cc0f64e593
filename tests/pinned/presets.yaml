# Between them and the built-in presets, these use every kind, option, fade and stacking.
version: 1
presets:
  rail: {kind: directional, amplitude: 14, roll: 2, zoom: 0.03, wobble: 0, duration: 0.5}
  wander: {kind: directional, amplitude: 9, wobble: 1, wobble_frequency: 7, direction: [1, -2], duration: 0.6, hold: 0.1}
  saw: {kind: directional, amplitude: 6, wave: triangle, frequency: 5.5, release: 0.3}
  hiss: {kind: noise, amplitude: [12, 5], roll: 1.5, zoom: 0.02, frequency: 13, duration: 0.5}
  octaves:
    layers:
      - {kind: noise, octaves: 2, frequency: 3}
      - {kind: noise, octaves: 3, frequency: 2, roll: 2}
      - {kind: noise, octaves: 4, frequency: 1.5}
      - {kind: noise, octaves: 5, frequency: 1, zoom: 0.05}
      - {kind: noise, octaves: 6, frequency: 0.7, release: 0}
  gravel: {kind: rumble, amplitude: [7, 3], roll: 1, zoom: 0.01, rate: 41, half_life: 0.06}
  lurch: {kind: rumble, amplitude: 11, rate: 6, interpolation: smooth, attack: 0.2, group: world}
  disc: {kind: random, amplitude: 8, roll: 3, zoom: 0.04, duration: 0.4}
  square: {kind: random, amplitude: [4, 9], shape: square, rate: 17, duration: 0.4, fade: none}
  ring: {kind: spring, amplitude: 15, roll: -2, frequency: 6, damping: 0.2, direction: [-1, 0.5]}
  thud: {kind: spring, amplitude: 15, zoom: 0.05, frequency: 4, damping: 1}
  bell: {kind: spring, amplitude: 5, frequency: 9, damping: 0}
  step: {kind: bob, amplitude: 4, roll: 0.5, frequency: 2.2, group: bob}
  eight: {kind: bob, amplitude: [6, 3], sway_ratio: 0.5, zoom: 0.01, group: bob}
  dip: {kind: curve, amplitude: 18, roll: 2, zoom: 0.02}
  late_keys:
    kind: curve
    amplitude: [10, 20]
    keys: [{time: 0.1, x: 1}, {time: 0.15, x: 0.8, y: -1}, {time: 0.4, x: -0.5, y: 0.2}]
  open_start:
    kind: curve
    roll: 4
    keys: [{time: 0, x: 1, roll: -1}, {time: 0.2, x: 0.4, roll: 0.3}, {time: 0.3}]
  loop:
    kind: curve
    loop: true
    keys: [{time: 0.05, x: 0.3}, {time: 0.12, x: 1, y: 1}, {time: 0.27, x: -1, y: 0.5}]
  echo:
    layers:
      - {kind: spring, amplitude: 12}
      - {kind: noise, amplitude: 5, delay: 0.15, attack: 0.05, hold: 0.1, duration: 0.4, half_life: 0.2}
      - {kind: bob, amplitude: 2, delay: 0.3, release: 0.25}
  fades:
    layers:
      - &fade {kind: bob, amplitude: 3, frequency: 1.3, duration: 0.6, fade: linear}
      - {<<: *fade, fade: quad_in}
      - {<<: *fade, fade: quad_out, amplitude: 4}
      - {<<: *fade, fade: quad_in_out, amplitude: 5}
      - {<<: *fade, fade: cubic_in, amplitude: 6}
      - {<<: *fade, fade: cubic_out, amplitude: 7}
      - {<<: *fade, fade: cubic_in_out, amplitude: 8}
      - {<<: *fade, fade: quart_in, amplitude: 9}
      - {<<: *fade, fade: quart_out, amplitude: 10}
      - {<<: *fade, fade: quart_in_out, amplitude: 11}
      - {<<: *fade, fade: quint_in, amplitude: 12}
      - {<<: *fade, fade: quint_out, amplitude: 13}
      - {<<: *fade, fade: quint_in_out, amplitude: 14}
      - {<<: *fade, fade: sine_in, amplitude: 15}
      - {<<: *fade, fade: sine_out, amplitude: 16}
      - {<<: *fade, fade: sine_in_out, amplitude: 17}
      - {<<: *fade, fade: expo_in, amplitude: 18}
      - {<<: *fade, fade: expo_out, amplitude: 19}
      - {<<: *fade, fade: expo_in_out, amplitude: 20}
      - {<<: *fade, fade: circ_in, amplitude: 21}
      - {<<: *fade, fade: circ_out, amplitude: 22}
      - {<<: *fade, fade: circ_in_out, amplitude: 23}
  few: {kind: directional, amplitude: 6, duration: 0.8, max_plays: 2}
  again: {kind: directional, amplitude: 12, attack: 0.04, duration: 0.5, stacking: restart}
  again_far:
    kind: spring
    amplitude: 12
    stacking: restart
    falloff: {near: 50, far: 900, speed: 3000}
  again_held: {kind: noise, amplitude: 7, stacking: restart}
  blast:
    kind: directional
    amplitude: 20
    duration: 0.4
    falloff: {near: 100, far: 800, speed: 2500}
  hum:
    kind: noise
    amplitude: 6
    falloff: {near: 40, far: 500}
  hurt:
    stacking: trauma
    trauma: {add: 0.45, decay: 1.4, exponent: 2.5}
    falloff: {near: 100, far: 1000, speed: 4000}
    max_plays: 2
    layers:
      - {kind: noise, amplitude: 20, roll: 4}
      - {kind: directional, amplitude: 5}
      - {kind: spring, amplitude: 6}
  dread: {kind: rumble, amplitude: 9, stacking: trauma, trauma: {add: 0.3, decay: 0, exponent: 1}}
  # What the scripts in retuning.json change the presets above into.
  saw_faster: {kind: directional, amplitude: 10, wave: triangle, frequency: 9, release: 0.3}
  step_regrouped: {kind: bob, amplitude: 7, frequency: 1.4}
  hum_everywhere: {kind: noise, amplitude: 6}
  hurt_softer:
    stacking: trauma
    trauma: {add: 0.2, decay: 0.6, exponent: 1.5}
    layers:
      - {kind: noise, amplitude: 9, frequency: 6}
