// What a game has while it is being made: it follows the export, and downloads a log on a key.
// shake-live.d.ts describes it.

/** @import { Bank, Shaker } from "./shake.js" */
import { ScreenShaker } from "./shake-dom.js";

const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const BANK_FILE = "presets.js";
const LOOK_EVERY = 200; // milliseconds
const LOOK_AGAIN_AFTER = 2000; // when the server does not answer
const LONGEST_FRAME = 3000;
const LEFT_BEHIND = 1000; // with no update for so long, a shaker is taken for the last level's

/** @type {Set<WeakRef<Shaker>>} */
const followers = new Set();
/** @type {WeakMap<Shaker, {key: string, since: number}>} */
const bindings = new WeakMap();
/** @type {Bank | null} */
let newestBank = null;
let hasStarted = false;

/** @type {(shaker: Shaker, key?: string | false) => void} */
export function live(shaker, key = "F9") {
  // @ts-ignore: Vite has it, and so leaves all of this file out of a production build.
  if (import.meta.env?.PROD) return;
  // A packaged app may call itself localhost too.
  const { protocol = "", hostname = "" } = globalThis.location ?? {};
  if (!(protocol.startsWith("http") && LOCAL_HOSTS.includes(hostname))) return;
  if (!hasStarted) start();
  if (!living().includes(shaker)) followers.add(new WeakRef(shaker));
  if (newestBank) shaker.setBank(newestBank);
  if (key) bindings.set(shaker, { key, since: performance.now() });
  if (key && !shaker.recorder) shaker.record();
}

function start() {
  hasStarted = true;
  addEventListener("keydown", saveOnKey, { capture: true });
  // @ts-ignore: under Vite, presets.js itself tells of each new version.
  if (import.meta.hot) addEventListener("shake:bank", takeFromVite);
  else if (import.meta.url.startsWith(location.origin)) poll();
  else console.warn("shake: only Vite and plain file servers can be followed");
}

function living() {
  for (const each of followers) if (!each.deref()) followers.delete(each);
  return [...followers].flatMap((each) => each.deref() ?? []);
}

// Following

/** @param {Bank} bank */
function takeUp(bank) {
  try {
    for (const shaker of living()) shaker.setBank(bank);
    newestBank = bank;
  } catch (error) {
    skip(error);
  }
}

/** @param {unknown} error */
const skip = (error) => console.warn(`shake: ${BANK_FILE} is skipped: ${error}`);

/** @param {any} event */
function takeFromVite(event) {
  event.preventDefault(); // or the page is loaded again
  if (event.detail) takeUp(event.detail);
}

async function poll() {
  const url = import.meta.url.replace(/[^/]*$/, BANK_FILE);
  for (let lastText = ""; ; ) {
    const text = await fetch(url, { cache: "no-store" })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (text !== null && text !== lastText) {
      lastText = text;
      await import(/* @vite-ignore */ /* webpackIgnore: true */ `${url}?${Date.now()}`)
        .then((module) => takeUp(module.default))
        .catch(skip);
    }
    await new Promise((go) => setTimeout(go, text === null ? LOOK_AGAIN_AFTER : LOOK_EVERY));
  }
}

// Saving

/**
 * Of those that have this key, the first that is still in use. A view comes before an object.
 * @type {(key: string) => Shaker | undefined}
 */
function holderOf(key) {
  const bound = living().filter((each) => bindings.get(each)?.key === key);
  const views = bound.filter((each) => !(each instanceof ScreenShaker) || each.isView);
  const rivals = views.length ? views : bound;
  /** @param {Shaker} shaker */
  const updatedAt = (shaker) => shaker.recorder?.updatedAt ?? 0;
  const since = Math.max(
    ...rivals.map((each) => updatedAt(each) - LEFT_BEHIND),
    ...rivals.map((each) => bindings.get(each)?.since ?? 0),
  );
  return rivals.find((each) => updatedAt(each) >= since) ?? rivals.at(-1);
}

/** @param {KeyboardEvent} event */
async function saveOnKey(event) {
  const shaker = holderOf(event.key);
  if (!shaker?.recorder || event.repeat) return;
  event.preventDefault();
  const text = shaker.recorder.text();
  // The picture goes inside the log, since a browser asks before it downloads a second file.
  const picture = await unshakenPicture(shaker);
  const log = picture ? text.replace("\n", `\npicture ${picture}\n`) : text;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([log], { type: "application/octet-stream" }));
  link.download = "fight.log";
  link.click();
}

/**
 * As a PNG in Base64, or null if there is no canvas that can be read.
 * @type {(shaker: any) => Promise<string | null>}
 */
async function unshakenPicture({ camera, element }) {
  const game = camera?.scene?.sys.game;
  const canvas = game?.canvas ?? element;
  if (!(canvas instanceof HTMLCanvasElement)) return null;
  const posing = living().filter((each) => each instanceof ScreenShaker);
  for (const each of posing) each.posing = true;
  try {
    // WebGL keeps its picture only until the frame is over, and this comes last in that.
    await new Promise((drawn, giveUp) => {
      setTimeout(giveUp, LONGEST_FRAME, "the game draws nothing");
      if (game && !game.isPaused) game.events.once("postrender", drawn);
      else requestAnimationFrame(drawn);
    });
    const { x = 0, y = 0, width, height } = camera ?? canvas;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d")?.drawImage(canvas, -x, -y);
    return copy.toDataURL().split(",")[1];
  } catch (error) {
    console.warn(`shake: the log has no picture: ${error}`); // as with art from another site
    return null;
  } finally {
    for (const each of posing) each.posing = false;
  }
}
