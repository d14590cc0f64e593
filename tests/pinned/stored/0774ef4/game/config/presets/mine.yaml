presets:
  hit: {kind: spring, amplitude: 10}  # a punch
  hum: {kind: noise, amplitude: 3}
  step: {kind: bob, amplitude: 9, duration: 0.5}
