presets:
  hit: {kind: spring, amplitude: 20, roll: 2, duration: 0.5}
  hum: {kind: bob, amplitude: 4}
