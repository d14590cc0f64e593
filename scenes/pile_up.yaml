version: 1
title: Pile-up
description: One barrage, without fatigue and with it. See where the big blast stands out.
section: Techniques
order: 115

preset: explosion_small
compare: [no_fatigue, explosion_small]
scope: scene
camera: {fit: [376, 340]}

presets:
  no_fatigue:
    description: The same as explosion_small, but it never tires. Only for comparing.
    falloff: {near: 150, far: 900}
    layers:
      - {kind: directional, name: shove, amplitude: 9, frequency: 8, wobble: 0.4, duration: 0.45}
      - {kind: noise, name: rattle, amplitude: 1.5, roll: 0.25, frequency: 13, duration: 0.4}

loop: 8
click: &shell {effect: small_blast, sound: ":resources:sounds/explosion1.wav"}
click_label: drop a shell
keys:
  E:
    label: blow up the fuel
    <<: &fuel {play: explosion, at: [112, 34], effect: blast, sound: ":resources:sounds/explosion2.wav"}
timeline:
  # One shell alone is the same in both panes.
  - {<<: *shell, time: 0.4, at: [-120, -20]}
  # Then they come in salvos.
  - {<<: *shell, time: 1.4, at: [-140, 40]}
  - {<<: *shell, time: 1.55, at: [-96, -116]}
  - {<<: *shell, time: 1.7, at: [-60, 24]}
  - {<<: *shell, time: 2, at: [-150, -100]}
  - {<<: *shell, time: 2, at: [-104, -6]}
  - {<<: *shell, time: 2.01, at: [-156, 14]}
  - {<<: *shell, time: 2.3, at: [20, -128]}
  - {<<: *shell, time: 2.42, at: [-40, 140]}
  - {<<: *shell, time: 2.55, at: [-110, 110]}
  - {<<: *shell, time: 2.8, at: [-20, -132]}
  - {<<: *shell, time: 2.8, at: [36, -116]}
  - {<<: *shell, time: 2.81, at: [-70, -108]}
  - {<<: *shell, time: 2.82, at: [30, -14]}
  - {<<: *shell, time: 3.1, at: [-130, -30]}
  - {<<: *shell, time: 3.22, at: [160, -18]}
  - {<<: *shell, time: 3.35, at: [-70, -130]}
  - {<<: *shell, time: 3.6, at: [150, 120]}
  - {<<: *shell, time: 3.6, at: [84, 132]}
  - {<<: *shell, time: 3.61, at: [160, -14]}
  - {<<: *shell, time: 3.62, at: [64, -8]}
  - {<<: *shell, time: 3.85, at: [-110, 10]}
  - {<<: *shell, time: 4, at: [130, -20]}
  # The fuel goes up.
  - {<<: *fuel, time: 4.2}
  - {<<: *shell, time: 4.3, at: [-140, -120]}
  - {<<: *shell, time: 4.55, at: [-60, -10]}
  - {<<: *shell, time: 4.7, at: [10, -130]}
  - {<<: *shell, time: 5, at: [-150, 20]}
  - {<<: *shell, time: 5, at: [-100, -16]}
  - {<<: *shell, time: 5.01, at: [-130, 120]}
  - {<<: *shell, time: 5.02, at: [-120, -118]}
  - {<<: *shell, time: 5.3, at: [46, -120]}
  - {<<: *shell, time: 5.45, at: [-30, 136]}
  - {<<: *shell, time: 5.7, at: [-84, -126]}

world:
  parts:
    - tiles:
        - ":;::;:;::;:;;::"
        - ";::;:::;;::;:;:"
        - "::;:;:;:::;::;;"
        - ";:::::;:;:::;::"
        - ":;;:;::;::;:::;"
        - "::;::;:::;:;;::"
        - "==============="
        - ";::;;::;:::;:;:"
        - ":;:::;::;;:::;:"
        - "::;:;:;:::;;:::"
        - ";:;:::;;:;::;:;"
      legend:
        ":": ":resources:images/topdown_tanks/tileSand1.png"
        ";": ":resources:images/topdown_tanks/tileSand2.png"
        "=": ":resources:images/topdown_tanks/tileSand_roadEast.png"
      colour: "#d9d6cc"
    - sprite: ":resources:images/topdown_tanks/tracksSmall.png"
      at: [-52, -64]
      copies: [[-104, -64]]
      angle: 90
    - {box: [104, 84], at: [112, 44], colour: "#6f8b8f", radius: 6}
    - {box: [94, 74], at: [112, 44], colour: "#ffffff70", radius: 3, outline: 2}
    - &drums
      box: [24, 24]
      radius: 12
      at: [85, 58]
      copies: [[112, 58], [139, 58], [85, 30], [112, 30], [139, 30]]
      colour: "#8f2b1f"
    - {<<: *drums, box: [19, 19], colour: "#c8402f"}
    - {<<: *drums, box: [5, 5], colour: "#f7f1de"}
    - sprite: ":resources:images/tiles/boxCrate_double.png"
      at: [-150, 76]
      copies: [[-184, 76], [250, 20], [284, 20], [-290, -130]]
      scale: 0.25
      shadow: true
    - sprite: ":resources:images/topdown_tanks/treeBrown_large.png"
      at: [-180, 160]
      copies: [[200, -160], [-280, 20], [250, 150], [-60, -220], [30, 230], [360, -130]]
      shadow: true
    - sprite: ":resources:images/topdown_tanks/treeBrown_small.png"
      at: [30, 140]
      copies: [[-195, -140], [205, 70], [100, -215], [-330, 150], [-120, 240]]
      shadow: true
    - sprite: ":resources:images/space_shooter/meteorGrey_small1.png"
      at: [-52, -158]
      copies: [[-232, -4], [160, 205]]
      shadow: true
    - sprite: ":resources:images/topdown_tanks/tank_blue.png"
      at: [0, -64]
      angle: -90
      shadow: true
    - sprite: ":resources:images/topdown_tanks/tank_green.png"
      at: [96, -64]
      copies: [[-250, -64]]
      angle: -90
      shadow: true
    - {text: "FUEL", at: [112, 98], size: 11, colour: "#fff7ea", plate: "#c8402f"}
    - {text: "OUTPOST 12\nShelter 40 m  →", at: [-34, 74], size: 12, colour: "#2b2a26", plate: "#f7f1de"}
