// The motion of each kind of layer.

/** @import * as api from "../shake.js" */
/** @import { Channels } from "./maths.js" */
/** @import { Track } from "./track.js" */
import { countUpTo, NOISE_SIZE, noiseAt, randomChannels, smoothstep } from "./maths.js";

const BACKWARDS = -0.9817; // the speed of a second reading of the noise, so that no pair repeats

/**
 * Each channel within ±1, `t` seconds in.
 * @type {{[M in api.Motion as M["kind"]]: (motion: M, track: Track, t: number) => Channels}}
 */
export const KINDS = {
  directional({ speed, x, y, triangle, stray, stray_speed }, track, t) {
    const angle = track.phase + speed * t;
    const swing = triangle ? Math.abs((((angle * 2) / Math.PI + 3) % 4) - 2) - 1 : Math.sin(angle);
    if (stray) {
      x += stray * noiseAt(track.loop, track.first + t * stray_speed, 1);
      y += stray * noiseAt(track.loop, track.second + t * stray_speed * BACKWARDS, 1);
    }
    const along = swing / Math.sqrt(x * x + y * y);
    return [x * along, y * along, swing, swing];
  },

  noise({ speed, octaves, scale }, { layer, loop, first, second }, t) {
    const p = first + t * speed;
    const q = second + t * speed * BACKWARDS;
    return [
      scale * noiseAt(loop, p, octaves),
      scale * noiseAt(loop, q, octaves),
      layer.roll && scale * noiseAt(loop, p + NOISE_SIZE / 2, octaves),
      layer.zoom && scale * noiseAt(loop, q + NOISE_SIZE / 2, octaves),
    ];
  },

  rumble({ rate, smooth }, { seed }, t) {
    const index = Math.floor(t * rate);
    const u = smooth ? smoothstep(t * rate - index) : t * rate - index;
    const channels = randomChannels(seed, index);
    const next = randomChannels(seed, index + 1);
    for (let c = 0; c < 4; c++) channels[c] += (next[c] - channels[c]) * u;
    return channels;
  },

  random({ rate, square }, { seed }, t) {
    // Summed frame times fall a hair short, and would pick the point before.
    const [x, y, roll, zoom] = randomChannels(seed, Math.floor(t * rate + 1e-6));
    if (square) return [x, y, roll, zoom];
    const radius = Math.sqrt((x + 1) / 2);
    return [radius * Math.cos(Math.PI * y), radius * Math.sin(Math.PI * y), roll, zoom];
  },

  spring({ decay, speed, crest, x, y }, _, t) {
    const swing = (Math.exp(-decay * t) * Math.sin(speed * t)) / crest;
    return [x * swing, y * swing, swing, swing];
  },

  bob({ speed, sway, sway_speed }, _, t) {
    const rise = Math.sin(speed * t);
    return [sway * Math.cos(sway_speed * t), rise, rise, rise];
  },

  curve({ loop, times, values, slopes }, _, t) {
    const last = times.length - 1;
    t = loop ? t % times[last] : Math.min(t, times[last]);
    const i = Math.min(countUpTo(times, t), last);
    const span = times[i] - times[i - 1];
    const u = (t - times[i - 1]) / span;
    const blend = u * u * (3 - 2 * u);
    const leave = span * u * (1 - u) ** 2;
    const arrive = span * u * u * (u - 1);
    /** @type {Channels} */
    const channels = [0, 0, 0, 0];
    for (let c = 0; c < 4; c++) {
      const from = values[i - 1][c];
      channels[c] =
        from + (values[i][c] - from) * blend + slopes[i - 1][c] * leave + slopes[i][c] * arrive;
    }
    return channels;
  },
};
