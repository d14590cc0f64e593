version: 1
title: Shaking objects
description: The camera is still and things shake. A shake never moves a position or a hit box.
section: Techniques
order: 120

preset: crate_hit
camera: {fit: [750, 380], at: [0, 18]}   # with room for the pane's label

loop: 6
hands_over: true
click: []
click_label: hit a crate, or press the button
keys:
  E: {label: hit the crate, shake: crate, at: [-288, 84], effect: sparks}
  Q: {label: press the button, play: ui_no, shake: button}
timeline:
  - {time: 0, play: engine_idle, id: apart, strength: 1.6, shake: [a1, a2, a3, a4]}
  - {time: 0, play: engine_idle, id: in step, strength: 1.6, shake: [b1, b2, b3, b4], seed: 1}
  - {time: 0, play: rough_road, id: hauling, strength: 0.8, shake: cargo}
  - &strike
    time: 0.5
    shake: crate
    at: [-288, 84]
    effect: sparks
    sound: ":resources:sounds/hit3.wav"
  - {time: 2, play: ui_no, shake: button, sound: ":resources:sounds/error3.wav"}
  - {<<: *strike, time: 3.5, at: [-240, 122]}
  - {time: 5, play: ui_no, shake: button, sound: ":resources:sounds/error3.wav"}

actors:
  crate:
    at: [-250, 84]
    size: [76, 76]
    click: {effect: sparks, sound: ":resources:sounds/hit3.wav"}
    parts:
      - {sprite: ":resources:images/tiles/boxCrate_double.png", scale: 0.6}
      - {text: FRAGILE, size: 10, colour: "#7a2318", plate: "#f7f1de", angle: -8}
  button:
    at: [-250, -100]
    size: [150, 44]
    click: {play: ui_no, effect: none, direction: [1, 0], sound: ":resources:sounds/error3.wav"}
    parts:
      - {box: [150, 44], at: [0, -4], radius: 10, colour: "#8f2b2b"}
      - {box: [150, 44], radius: 10, colour: "#e05252"}
      - {text: Buy for 900 gold, size: 14}
  cargo:
    at: [-70, -98]
    size: [56, 56]
    show_hit_box: true
    patrol: {to: [250, -98], period: 6}
    click: {effect: sparks}
    parts:
      - {sprite: ":resources:images/tiles/boxCrate_single.png", scale: 0.44}
  a1: &engine
    at: [-87, 96]
    size: [42, 46]
    parts:
      - sprite: ":resources:images/topdown_tanks/tank_blue.png"
        scale: 1.1
  a2: {<<: *engine, at: [-33, 96]}
  a3: {<<: *engine, at: [21, 96]}
  a4: {<<: *engine, at: [75, 96]}
  b1: {<<: *engine, at: [161, 96]}
  b2: {<<: *engine, at: [215, 96]}
  b3: {<<: *engine, at: [269, 96]}
  b4: {<<: *engine, at: [323, 96]}

world:
  background: "#232838"
  parts:
    - {box: [228, 158], at: [-250, 86], copies: [[-250, -86]], radius: 10, colour: "#2f364b"}
    - {box: [236, 158], at: [-6, 86], copies: [[242, 86]], radius: 10, colour: "#2f364b"}
    - {box: [484, 158], at: [118, -86], radius: 10, colour: "#2f364b"}
    - {box: [390, 8], at: [90, -132], radius: 4, colour: "#4a5472"}
    - {box: [50, 60], radius: 4, outline: 1, colour: "#66729a", at: [-87, 96],
       copies: [[-33, 96], [21, 96], [75, 96], [161, 96], [215, 96], [269, 96], [323, 96]]}
    - &caption {text: A struck crate, at: [-250, 24], colour: "#c9d0e6"}
    - {<<: *caption, text: "Engines, a seed each", at: [-6, 24]}
    - {<<: *caption, text: "Engines, one seed", at: [242, 24]}
    - {<<: *caption, text: A button says no, at: [-250, -30]}
    - {<<: *caption, text: It moves as it shakes. Its hit box only moves., at: [118, -30]}
