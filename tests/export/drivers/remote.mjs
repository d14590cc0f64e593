// A browser and a Vite server for tests/export/games.py. Each line that comes in is a call, as a
// JSON list. Its answer goes out as a line that starts with "=".
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [modules, executablePath] = process.argv.slice(2);
const load = (file) => import(pathToFileURL(`${modules}/${file}`));
const { chromium } = await load("playwright-core/index.mjs");
const OFFLINE = ["--disable-background-networking", "--disable-component-update", "--no-first-run"];
const browser = await chromium.launch({ executablePath, args: OFFLINE });
const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
const seen = { loads: 0, requests: 0, downloads: 0, errors: [] };
page.on("load", () => page.url() !== "about:blank" && seen.loads++);
page.on("request", () => seen.requests++);
page.on("download", () => seen.downloads++);
page.on("pageerror", (error) => seen.errors.push(error.message));
let vite;

const CALLS = {
  async vite(root) {
    await page.goto("about:blank");
    const { createServer } = await load("vite/dist/node/index.js");
    await vite?.close();
    process.env.NODE_ENV = "development";
    vite = await createServer({ root, logLevel: "silent", server: { port: 0 } });
    return (await vite.listen()).resolvedUrls.local[0];
  },
  async build(root) {
    process.env.NODE_ENV = "production"; // as in a process of its own; a server has set it
    await (await load("vite/dist/node/index.js")).build({ root, logLevel: "silent" });
  },
  // The page seems to come from that site, though its files never leave this process.
  async pretend(site, root) {
    const fromDisk = (route) => route.fulfill({ path: root + new URL(route.request().url()).pathname });
    await page.route(`${site}/**`, fromDisk);
  },
  open: (url) => page.goto(url).then(() => null),
  evaluate: (code) => page.evaluate(code),
  click: (x, y) => page.mouse.click(x, y, { delay: 60 }),
  key: (key) => page.keyboard.press(key),
  async download(key, folder) {
    const [download] = await Promise.all([page.waitForEvent("download"), CALLS.key(key)]);
    await download.saveAs(`${folder}/${download.suggestedFilename()}`);
    return download.suggestedFilename();
  },
  // The processor's seconds for each frame of the page's main thread, which counts in `frame`.
  async cost(seconds) {
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable");
    const reading = async () => {
      const { metrics } = await tools.send("Performance.getMetrics");
      return [metrics.find(({ name }) => name === "ThreadTime").value, await page.evaluate("frame")];
    };
    await page.waitForTimeout(1000);
    const before = await reading();
    await page.waitForTimeout(seconds * 1000);
    const after = await reading();
    return (after[0] - before[0]) / (after[1] - before[1]);
  },
  seen: () => seen,
};

try {
  for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...values] = JSON.parse(line);
    console.log("=", JSON.stringify((await CALLS[name](...values)) ?? null));
  }
} finally {
  await browser.close();
  await vite?.close();
}
