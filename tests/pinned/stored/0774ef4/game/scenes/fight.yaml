version: 1
description: "2 s of your game. Click a mark below to tune its preset."
section: Recordings
preset: ship_hit
scope: scene
loop: 2
recorded:
  presets:
    hum: "../config/presets/mine.yaml"
    ship_hit: built in
    explosion: built in
    hit: "../config/presets/mine.yaml"
  stages:
    - "{stage: limit, pixels: 64, roll: 8, zoom: 0.2}"
    - "{stage: axes}"
start:
  plays:
    - {play: hum, id: hum 1, seed: 907132800939270262, age: 1.0000000000000013, clock: 1.0000000000000013}
    - {play: ship_hit, seed: 150420048344234433, age: 0.16666666666666666, clock: 0.16666666666666666, level: 0.35000000000000003}
timeline:
  - {time: 0.25, play: ship_hit, seed: 10081280473679919058}
  - {time: 0.3333333333333333, play: ship_hit, seed: 11321225479910975089}
  - {time: 0.5, play: explosion, at: [-300, 120], seed: 3389798029894454946}
  - {time: 0.6666666666666666, set: hum 1, strength: 2, over: 0.2}
  - {time: 1, play: hit, direction: [0, 1], seed: 1052148356617613210}
  - {time: 1, time_scale: 0.5}
  - {time: 1.5, stop: hum 1}
