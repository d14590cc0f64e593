# Play these with the aim of the shot: play("pistol", direction=aim).
# A direction of [-1, 0] then kicks the view backwards, wherever the gun points.
version: 1

presets:
  pistol:
    description: A light, dry kick that is over before the next shot.
    kind: spring
    amplitude: 5
    direction: [-1, 0]
    frequency: 9
    damping: 0.5              # one small overshoot, and no ringing

  shotgun:
    description: A wide, heavy kick with a twist and a spray of rattle.
    layers:
      - kind: spring
        name: kick
        amplitude: 17
        roll: 0.9
        zoom: -0.015          # negative, so the view is thrown back
        direction: [-1, 0]
        frequency: 5
        damping: 0.55
      - kind: noise
        name: rattle
        amplitude: [2, 6]
        frequency: 12
        duration: 0.36

  machine_gun:
    description: Play it for each round. The ticks blur into a chatter that never piles up.
    max_plays: 4
    kind: directional
    amplitude: 4
    direction: [-1, 0]
    frequency: 13
    wobble: 1                 # each round leaves at its own angle
    wobble_frequency: 1       # and keeps to it
    duration: 0.22

  recoil:
    description: A tank's gun. Thrown back against the aim, the hull rocks on its springs.
    layers:
      - kind: spring
        name: kick
        amplitude: 20
        direction: [-1, 0]
        frequency: 3.2
        damping: 0.33
      - kind: rumble          # the clank of the breech
        name: clank
        amplitude: 2.5
        rate: 30
        duration: 0.2
