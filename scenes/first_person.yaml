version: 1
title: Bob and bump
description: Walking bobs the horizon, and a wall jolts all but the sights and the health.
section: First person
order: 210

preset: walk_bob
scope: scene
loop: 12
hands_over: true
click: []
click_label: ""
keys:
  E:
    label: take damage
    when: damage
    play: damage
    strength: 0.5
    effect: hurt
    sound: ":resources:sounds/hurt3.wav"

switches:
  sway: {label: Sway, swap: {walk_bob: walk_bob_sway}}
  sprint: {label: Sprint, default: true}
  weapon: {label: Weapon, default: true}
  damage: {label: Damage, default: true}
  directional: {label: Directional bump, swap: {wall_bump: wall_bump_directional}}
  trauma:
    label: Trauma
    swap: {wall_bump: wall_bump_trauma, wall_bump_directional: wall_bump_directional_trauma}

presets:
  walk_bob_sway:
    description: walk_bob with a sway a quarter cycle from it.
    group: bob
    kind: bob
    amplitude: [2, 2]
    frequency: 1.432
    attack: 0.15
    release: 0.5
  wall_bump_directional:
    description: A bump that is horizontal for an X face and vertical for a Y face.
    stacking: restart
    kind: directional
    amplitude: 4
    frequency: 14
    wobble: 0
    half_life: 0.0711
    duration: 0.3
  wall_bump_trauma:
    description: Rapid bumps add up, and the level is squared.
    stacking: trauma
    trauma: &level {add: 0.6, decay: 0.7, exponent: 2}
    kind: noise
    amplitude: 10
    frequency: 14
  wall_bump_directional_trauma:
    description: Each bump is aimed, and rapid ones build a rattle under them.
    stacking: trauma
    trauma: *level
    layers:
      - {kind: directional, amplitude: 4, frequency: 14, wobble: 0, half_life: 0.0711, duration: 0.3}
      - {kind: noise, amplitude: 6, frequency: 14}

world:
  raycaster:
    map:
      - "BBBBBBBB"
      - "B......B"
      - "B..C.S.B"
      - "S....S.S"
      - "S.SS...S"
      - "B.S..C.B"
      - "B......B"
      - "BBSBBSBB"
    walls:
      B: {image: ":resources:images/tiles/brickTextureWhite.png", repeat: 2, colour: "#c9705a"}
      S: {image: ":resources:images/tiles/brickTextureWhite.png", repeat: 2, colour: "#8fa7c4"}
      C: {image: ":resources:images/tiles/boxCrate_double.png", repeat: 2}
    start: [1.5, 1.5]
    facing: 20
    scale: 3          # the presets are in the pixels of a screen a third of this size
    bump: {play: wall_bump, sound: ":resources:sounds/hit4.wav"}
    sprint: {when: sprint}
    autopilot:
      - {duration: 0.3}
      - {duration: 2.9, to: [9, 1.5]}       # into the east wall
      - {duration: 0.6}
      - {duration: 2.2, to: [6.4, 9], sprint: true}     # and the south one
      - {duration: 0.6}
      - {duration: 2.1, to: [1.4, 6.5], sprint: true}
      - {duration: 2.3, to: [1.5, 1.5], sprint: true}
      - {duration: 1}
    weapon:
      when: weapon
      parts:
        - {box: [64, 600], at: [276, -209], angle: -34, radius: 22, colour: "#35506b"}
        - {box: [58, 62], at: [112, 36], angle: -30, radius: 24, colour: "#d9a273"}
        - {box: [38, 112], at: [84, 76], angle: -32, radius: 8, colour: "#20242e"}
        - {box: [24, 128], at: [74, 92], angle: -32, radius: 6, colour: "#4b5366"}
        - {box: [6, 116], at: [74, 92], angle: -32, radius: 3, colour: "#78839c"}
        - {box: [5, 12], at: [41, 145], angle: -32, radius: 2, colour: "#ff7a45"}
        - {box: [26, 12], at: [101, 49], angle: -32, radius: 3, colour: "#15181f"}
        - {box: [20, 44], at: [78, 42], angle: -18, radius: 10, colour: "#e6b587"}
    hud:
      - {text: "HEALTH 100   AMMO 24", at: [96, 26], size: 12, plate: "#0d0f15d0"}
