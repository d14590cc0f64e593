version: 1
title: Anatomy of a hit
description: The same blow four times. Each pane adds one part to the one before.
section: Basics
order: 5

preset: heavy_hit
compare: [nothing, the view kicks, and the dummy shudders, heavy_hit]
presets:
  nothing:
    description: The animation alone. The blade passes through, and the blow has no weight.
    layers: [{kind: spring, moves: view, amplitude: 0}]
  the view kicks:
    description: The camera takes the blow. Something has happened, but to whom?
    layers:
      - &kick {name: kick, kind: spring, moves: view, amplitude: 11, frequency: 6, damping: 0.4}
  and the dummy shudders:
    description: Now it is plain who was hit. It lacks only a moment in which to see that.
    layers:
      - *kick
      - {name: shudder, kind: directional, moves: object, amplitude: 9, frequency: 20,
         wobble: 0.1, hold: 0.11, duration: 0.3}

camera: {fit: [400, 230], at: [0, 4]}
scope: layers
loop: 1.8
click: []
click_label: hit the dummy
timeline:
  - {time: 0.7, shake: dummy, at: [48, 4], direction: [1, -0.2], effect: slash,
     sound: ":resources:sounds/hit3.wav"}

actors:
  dummy:                      # it turns about its foot
    at: [70, -74]
    size: [70, 280]
    click: {direction: [1, -0.2], effect: slash, sound: ":resources:sounds/hit3.wav"}
    parts:
      - {box: [10, 120], at: [0, 58], radius: 3, colour: "#7a4f2d"}
      - {box: [86, 9], at: [0, 92], radius: 4, colour: "#93613a"}
      - {box: [50, 66], at: [0, 72], radius: 18, colour: "#c9983f"}
      - {box: [42, 60], at: [-2, 74], radius: 16, colour: "#ecc46a"}
      - {box: [46, 5], at: [0, 48], copies: [[0, 97]], radius: 2, colour: "#8a5a30"}
      - {box: [30, 30], at: [-1, 73], radius: 15, colour: "#d9453f"}
      - {box: [20, 20], at: [-1, 73], radius: 10, colour: "#fbf1d8"}
      - {box: [9, 9], at: [-1, 73], radius: 4.5, colour: "#d9453f"}
      - {box: [36, 36], at: [0, 123], radius: 17, colour: "#ecd9a4"}
      - {box: [9, 2.5], at: [-9, 126], copies: [[5, 126]], angle: 45, colour: "#5b3b22"}
      - {box: [9, 2.5], at: [-9, 126], copies: [[5, 126]], angle: -45, colour: "#5b3b22"}
      - {box: [14, 2.5], at: [-2, 114], radius: 1, colour: "#5b3b22"}
    poses:
      - {time: 0.7}
      - {time: 0.84, angle: 15, ease: out}
      - {time: 1.08, angle: -6}
      - {time: 1.3, angle: 2.5}
      - {time: 1.5}
  sword:                      # it turns about its grip, and its poses keep that in her hand
    at: [-76, -40]
    angle: 35
    parts:
      - {box: [11, 92], at: [0, 60], radius: 5, colour: "#aab6cc"}
      - {box: [5, 88], at: [-2, 60], radius: 2.5, colour: "#f3f7ff"}
      - {box: [6, 24], at: [0, 2], radius: 3, colour: "#6b4426"}
      - {box: [28, 6], at: [0, 14], radius: 3, colour: "#e3ad3b"}
    poses:
      - {time: 0.15}
      - {time: 0.55, at: [-100, -28], angle: -40}
      - {time: 0.7, at: [-24, -34], angle: 60, ease: in}
      - {time: 0.82, at: [-16, -44], angle: 102, ease: out}
      - {time: 1.1, at: [-16, -44], angle: 100}
      - {time: 1.7}
  fighter:
    at: [-104, -4]
    parts:
      - {sprite: ":resources:images/animated_characters/female_adventurer/femaleAdventurer_walk0.png",
         scale: 1.15}
    poses:
      - {time: 0.15}
      - {time: 0.55, at: [-122, -4], angle: -9}
      - {time: 0.7, at: [-56, -4], angle: 8, ease: in}
      - {time: 0.82, at: [-44, -6], angle: 13, ease: out}
      - {time: 1.1, at: [-44, -6], angle: 11}
      - {time: 1.7}

world:
  background: "#2a2740"
  parts:
    - {box: [1400, 420], at: [0, 130], colour: "#37335a"}
    - &screen {box: [92, 120], at: [-260, 46], copies: [[-130, 46], [0, 46], [130, 46], [260, 46]],
               radius: 3, colour: "#4b4677"}
    - {<<: *screen, box: [2, 120], radius: 0, colour: "#37335a"}
    - {<<: *screen, box: [92, 2], radius: 0, colour: "#37335a"}
    - {box: [14, 420], at: [-325, 130], copies: [[-195, 130], [195, 130], [325, 130]],
       colour: "#262340"}
    - {box: [1400, 12], at: [0, -44], colour: "#262340"}
    - {box: [1400, 300], at: [0, -200], colour: "#7b563d"}
    - {box: [1400, 2], at: [0, -64], copies: [[0, -84], [0, -110], [0, -144]], colour: "#684631"}
    - {box: [62, 12], at: [70, -76], radius: 6, colour: "#3d2a1e"}
