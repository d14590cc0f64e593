# yaml-language-server: $schema=../schemas/config.json
version: 1

window:
  width: 1280
  height: 720

defaults:
  scene: explosion
  seed: 0

# Every shake passes through these, in order. A game gets the same from load_stages().
stages:
  - {stage: limit, pixels: 64, roll: 8, zoom: 0.2}
  - {stage: axes, x: 1, y: 1, roll: 1, zoom: 1}
