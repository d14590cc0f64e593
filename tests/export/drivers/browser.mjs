// Makes the calls of calls.json for tests/export/test_cameras.py, and prints what it saw.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [playwright, executablePath, phaser3, phaser4] = process.argv.slice(2);
const { chromium } = await import(pathToFileURL(`${playwright}/index.mjs`));
const asked = JSON.parse(readFileSync("calls.json", "utf8"));
const seen = { errors: [], answers: {}, tiles: {}, waiting: {}, reduced: {} };
const OFFLINE = ["--disable-background-networking", "--disable-component-update", "--no-first-run"];

const frames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

async function open(browser, file, viewport) {
  const page = await browser.newPage({ viewport });
  page.on("pageerror", (error) => seen.errors.push(error.message));
  await page.goto(pathToFileURL(file).href);
  return page;
}

async function tryAdapter(browser, name, script) {
  const page = await open(browser, "cameras.html", { width: 400, height: 300 });
  const make = (calls) => page.evaluate(([name, calls]) => makeCalls(name, calls), [name, calls]);
  if (script) await page.addScriptTag({ path: script });
  seen.answers[name] = await make(asked.calls[name]);
  if (script) seen.waiting[name] = await page.evaluate(() => makeAllWait());
  if (script) seen.tiles[name] = await page.evaluate(() => shakeTiles());
  await page.emulateMedia({ reducedMotion: "reduce" });
  seen.reduced[name] = await make(asked.withReducedMotion);
  await page.close();
}

async function tryPage(browser) {
  const page = await open(browser, "index.html", { width: 900, height: 400 });
  // The top of the town, which the rings and the preset's name do not reach.
  const skyline = async () => {
    await frames(page);
    return page.evaluate(() => {
      const { data } = document.querySelector("canvas").getContext("2d").getImageData(400, 60, 200, 8);
      return data.join();
    });
  };
  let still = await skyline();
  const click = (button) => button.dispatchEvent("click");
  const movesWith = async (button) => {
    await click(button);
    const moved = (await skyline()) !== still;
    await click(button);
    return moved;
  };
  const buttons = await page.locator("button").all();
  const report = { title: await page.title(), moved: [] };
  report.texts = await page.$$eval("button", (all) => all.map((each) => [...each.children].map((part) => part.textContent)));
  for (const button of buttons) report.moved.push(await movesWith(button));
  report.restsAgain = (await skyline()) === still;
  await page.emulateMedia({ reducedMotion: "reduce" });
  still = await skyline(); // the notice takes some of the canvas's room
  report.movedWithReducedMotion = await movesWith(buttons[0]);
  await page.getByLabel("Shake anyway").check();
  report.movedWhenAsked = await movesWith(buttons[0]);
  seen.page = report;
}

async function inBrowser(args, work) {
  const browser = await chromium.launch({ executablePath, args: [...OFFLINE, ...args] });
  try {
    await work(browser);
  } finally {
    await browser.close();
  }
}

// Only the adapters' page may import modules from disk. The exported one must do without.
await inBrowser(["--allow-file-access-from-files"], async (browser) => {
  await tryAdapter(browser, "phaser3", phaser3);
  await tryAdapter(browser, "phaser4", phaser4);
  for (const name of ["element", "canvas"]) await tryAdapter(browser, name);
});
await inBrowser([], tryPage);
console.log(JSON.stringify(seen));
