stages:
  - {stage: limit, pixels: 64, roll: 4}
