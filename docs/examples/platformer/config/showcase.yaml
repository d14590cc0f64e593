stages:
  - {stage: limit, pixels: 40, roll: 3}
