// Makes the calls of calls.txt, which tests/export/engines.py describes.
import { readFileSync } from "node:fs";
import bank from "./presets.js";
import { Shaker } from "./shake.js";

const answers = [];
const handles = [];
let shaker, recorder, swaps;

const number = (word) => (word === "-" ? undefined : Number(word.replace("inf", "Infinity")));
const point = (x, y) => (x === undefined ? undefined : [x, y]);
const answer = (...values) => answers.push(`= ${values.join(" ")}`);

const things = [...[0, 1, 2].map((index) => ({ x: 100 * index, y: -50 * index })), {}];
const answerOffset = ({ x, y, roll, zoom }) =>
  answer(...[x, y, roll, zoom].map((value) => (Object.is(value, -0) ? "-0" : value)));

const starting = (verb) => (handle, preset, x, y, aimX, aimY, strength, rate, seed, ignore, on, duration) => {
  const options = { on: things[on], at: point(x, y), direction: point(aimX, aimY), strength, rate, seed, duration };
  handles[handle] = shaker[verb](bank.presets[preset].name, { ...options, ignoreTimeScale: !!ignore });
};

const CALLS = {
  no_stages: () => (bank.stages = []),
  limit: (pixels, roll, zoom) => bank.stages.push({ stage: "limit", pixels, roll, zoom }),
  axes: (x, y, roll, zoom) => bank.stages.push({ stage: "axes", x, y, roll, zoom }),
  new: (seed) => ([shaker, swaps] = [new Shaker(bank, { seed }), [...bank.presets]]),
  swap: (preset, other) =>
    (swaps[preset] = bank.presets[other] && { ...bank.presets[other], name: bank.presets[preset].name }),
  set_bank: (version) => shaker.setBank({ ...bank, version, presets: swaps.filter(Boolean) }),
  record: (seconds) => (recorder = shaker.record(seconds)),
  log: () => answer(Buffer.from(recorder.text()).toString("hex")),
  engine: (dt, speed, paused) => shaker.followEngine(dt, speed, Boolean(paused)),
  play: starting("play"),
  sustain: starting("sustain"),
  set: (handle, strength, rate, x, y, over) =>
    handles[handle].set({ strength, rate, at: point(x, y), over }),
  stop: (handle, over) => handles[handle].stop({ over }),
  stop_all: (over) => shaker.stopAll({ over }),
  hit_stop_scale: (value) => (shaker.hitStopScale = value),
  offset_on: (on) => answerOffset(shaker.offsetOn(things[on])),
  world: () => answer(shaker.worldDt, +shaker.frozen),
  reset: () => shaker.reset(),
  listener: (x, y) => (shaker.listener = [x, y]),
  intensity: (value) => (shaker.intensity = value),
  roll_intensity: (value) => (shaker.rollIntensity = value),
  time_scale: (value) => (shaker.timeScale = value),
  paused: (value) => (shaker.paused = Boolean(value)),
  gain: (preset, value) => (shaker.gain[bank.presets[preset].group] = value),
  update: (dt) => answerOffset(shaker.update(dt)),
  motors: () => answer(...shaker.motors),
  active: () => answer(+shaker.active),
  handle_active: (handle) => answer(+handles[handle].active),
  trauma: (preset, on) => answer(shaker.trauma(bank.presets[preset].name, { on: things[on] })),
  texts(preset) {
    const { name, description, group } = bank.presets[preset];
    answer(...[name, description, group].map((text) => Buffer.from(text).toString("hex")));
  },
  time(frames) {
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) shaker.update(1 / 60);
    answer((performance.now() - start) / 1000);
  },
};

for (const line of readFileSync("calls.txt", "utf8").split("\n")) {
  const [name, ...words] = line.split(" ");
  try {
    CALLS[name](...words.map(number));
  } catch (error) {
    if (!(error instanceof RangeError || /bank of version/.test(error))) throw error;
    console.error("ERROR", error.message);
  }
}
console.log(answers.join("\n"));
