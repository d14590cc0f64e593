stages:
  - {stage: limit, pixels: 40px}  # the cap
