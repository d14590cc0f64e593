// Keeps a shaker's recent calls for `record`. The specification of runtimes describes the log.
// It only notes values as they come. They are spelt in `text`, and the showcase does the thinking.

/** @import * as api from "./shake.js" */
/**
 * @typedef {object} State
 * @property {import("./core/body.js").Body[]} bodies
 * @property {Map<string, unknown>} lost
 * @property {number} frozen
 * @property {Map<string, number>} tired
 * @property {number} pausedFor
 */
/** @typedef {{lines: any[][], calls: number, seconds: number}} Page A snapshot, and then calls. */

const LOG_VERSION = 1;
const PAGE_SECONDS = 2;
const PAGE_CALLS = 5000;
const MOST_LINES = 100000;

/** @type {(value: unknown) => string} */
function spelt(value) {
  if (typeof value === "string") return `"${value.replace(/[% \t\r\n]/g, encodeURIComponent)}"`;
  if (typeof value === "boolean") return value ? "1" : "0";
  if (value === Infinity) return "-";
  return String(value ?? "") || "-";
}

/** @type {(glide: any, time: number) => number[]} */
const rampOf = (glide, time) => [glide.at(time), glide.target, Math.max(glide.end - time, 0)];

/** @type {(name: string, play: any, object: number | null) => unknown[]} */
function runningLine(name, play, object) {
  const { time, arrival, trauma } = play;
  /** @type {any[]} */
  const released = play.tracks.filter((/** @type {any} */ track) => track.releasedAt < Infinity);
  return [
    "running", play.number, name, play.seed, play.unscaled, play.aim, play.at, play.sustained,
    time, arrival, Math.max(play.clock(time), 0), play.freshness,
    rampOf(play.strength, time), rampOf(play.rate, Math.max(time, arrival)),
    rampOf(play.nearness, time), rampOf(play.weight, time),
    released[0]?.releasedAt, released.map((track) => track.index),
    trauma?.levelAt(time), trauma && rampOf(trauma.felt, time),
    trauma?.hits.flatMap((/** @type {any} */ hit) => [hit.time - time, hit.amount]),
    released.find((track) => track.releaseTime !== track.layer.release)?.releaseTime,
    play.stopAt - time, play.part, object,
  ];
}

/** @implements {api.Recorder} */
export class Recorder {
  updatedAt = performance.now();
  /** @type {Page[]} The newest first. */
  #pages = [];
  #hasUnseenCalls = false;
  #seconds;
  #state;
  #view;

  /** @param {number} seconds @param {() => State} state @param {() => number[] | null} view */
  constructor(seconds, state, view) {
    this.#seconds = seconds;
    this.#state = state;
    this.#view = view;
    this.#turnPage();
  }

  text() {
    const view = this.#view();
    const lines = [
      ["shake-log", LOG_VERSION],
      ["seconds", this.#seconds],
      ...(view ? [["view", ...view]] : []),
      ...[...this.#pages].reverse().flatMap((page) => page.lines),
      ["end"],
    ];
    return lines.map(([verb, ...values]) => `${[verb, ...values.map(spelt)].join(" ")}\n`).join("");
  }

  /** Each call is noted after it is made. @param {unknown[]} line */
  note(...line) {
    const [page] = this.#pages;
    page.lines.push(line);
    this.#hasUnseenCalls = true;
    if (++page.calls >= PAGE_CALLS || page.seconds >= PAGE_SECONDS) this.#turnPage();
  }

  /** @param {number} dt @param {unknown[]} circumstances */
  noteUpdate(dt, ...circumstances) {
    this.#pages[0].seconds += dt;
    this.updatedAt = performance.now();
    this.note("update", dt, ...circumstances);
    this.#hasUnseenCalls = false;
  }

  noteSeen() {
    if (this.#hasUnseenCalls) this.note("seen");
    this.#hasUnseenCalls = false;
  }

  noteBank() {
    this.#pages[0].lines.push(["bank"]);
    this.#turnPage();
  }

  #turnPage() {
    const { bodies, lost, tired, pausedFor, frozen } = this.#state();
    /** @type {unknown[][]} */
    const lines = [["snapshot", pausedFor, frozen]];
    for (const { stacks, number } of bodies) {
      for (const [name, { plays }] of stacks) {
        const going = lost.has(name) ? [] : plays.filter((play) => !play.over);
        for (const play of going) lines.push(runningLine(name, play, number));
      }
    }
    for (const [name, freshness] of tired) lines.push(["tired", name, freshness]);

    const kept = [{ lines, calls: 0, seconds: 0 }];
    let [count, seconds] = [lines.length, 0];
    for (const page of this.#pages) {
      count += page.lines.length;
      if (seconds >= this.#seconds || count > MOST_LINES) break;
      seconds += page.seconds;
      kept.push(page);
    }
    this.#pages = kept;
  }
}
