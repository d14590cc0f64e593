presets:
  pistol:
    description: A light, dry kick that is over before the next shot.
    kind: spring
    amplitude: 7
    direction: [-1, 0]
    frequency: 9
    damping: 0.5              # one small overshoot, and no ringing
