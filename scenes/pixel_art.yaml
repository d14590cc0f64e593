version: 1
title: Pixel art
description: One shake, 180 pixels high. Between pixels the art smears; snapped, it stays crisp.
section: Techniques
order: 150

# The presets are tuned for a view 720 high, so here they move a quarter as many pixels.
cameras:
  - {label: smooth, resolution: 180, reference_height: 720}
  - {label: "snap: 1", resolution: 180, reference_height: 720, snap: 1}

preset: pixel_blast
presets:
  pixel_blast:
    description: A blast for pixel art, slow enough to be followed pixel by pixel.
    layers:
      - {name: shove, kind: directional, amplitude: 24, frequency: 5, duration: 1.1, fade: quad_in}
      - {name: rattle, kind: noise, amplitude: 8, frequency: 11, duration: 0.7}

loop: 5
timeline:
  - {time: 0.5, at: [-58, -34], effect: sparks, sound: ":resources:sounds/explosion1.wav"}
  - {time: 2.8, at: [44, 30], effect: sparks, sound: ":resources:sounds/explosion2.wav"}
click: {effect: sparks, sound: ":resources:sounds/explosion1.wav"}
click_label: set off a blast

world:
  background: "#052c46"
  parts:
    - {strip: ":resources:images/cybercity_background/far-buildings.png", at: [20, 0], parallax: 0.4}
    - {strip: ":resources:images/cybercity_background/back-buildings.png", at: [-30, 0], parallax: 0.7}
    - {strip: ":resources:images/cybercity_background/foreground.png"}
