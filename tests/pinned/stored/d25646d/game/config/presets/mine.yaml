presets:
  # A punch.
  hit: &hit {kind: spring, amplitude: 10px}  # hard
  graze: {kind: noise, amplitude: 2, duration: 200ms}
  stomp: {kind: spring, amplitude: 22, frequency: 4}
  step: {kind: bob, amplitude: 6, duration: 500ms}  # on gravel
