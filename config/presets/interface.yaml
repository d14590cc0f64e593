# For a button or a panel, through SpriteShaker.
version: 1

presets:
  ui_no:
    description: A shake of the head, for a locked door, a wrong code or an empty purse.
    stacking: restart         # an impatient player gets one no, not a louder one
    kind: directional
    amplitude: 10
    frequency: 6
    wobble: 0                 # strictly sideways
    duration: 0.5             # three whole swings
    fade: sine_out

  ui_pop:
    description: A score that goes up, or a coin that lands. It swells, hops and settles.
    stacking: restart
    kind: spring
    amplitude: 4
    direction: [0, 1]
    zoom: 0.2                 # a small thing needs far more than a camera does
    frequency: 5
    damping: 0.45
