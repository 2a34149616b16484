// The page beside an empty one with the same renderer, in one run: `npm run bench`.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { FILE, launch } from "./visitor.js";

const LOADS = 15;
const KEYS = 120;

/** @param {number[]} times */
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1].toFixed(1);

/** The same renderer at the same size, with one word in it. */
function emptyPage() {
  const contents = `
    import { Terminal } from "@xterm/xterm";
    import { WebglAddon } from "@xterm/addon-webgl";
    const terminal = new Terminal({ fontSize: 25, cols: 85, rows: 24 });
    terminal.open(document.body);
    try { terminal.loadAddon(new WebglAddon()); } catch {}
    terminal.write("empty");
    document.getElementById("words").textContent = "empty";`;
  const built = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    write: false,
  });
  const path = join(mkdtempSync(join(tmpdir(), "dungeon-")), "empty.html");
  writeFileSync(
    path,
    `<!doctype html><body><pre id="words"></pre><script>${built.outputFiles[0].text}</script>`,
  );
  return pathToFileURL(path).href;
}

/** In the page: the time of the second frame after there are words, by when they are painted. */
function watchForTheFirstFrame() {
  const look = () => {
    if (!document.getElementById("words")?.textContent) return requestAnimationFrame(look);
    return requestAnimationFrame(() => (document.body.dataset.painted = String(performance.now())));
  };
  look();
}

/** In the page: from a key until the frame that shows it has been drawn. @param {string} key */
async function keyToFrame(key) {
  // People's keys are not in step with the display.
  await new Promise((waited) => setTimeout(waited, 60 + Math.random() * 17));
  const pressed = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key }));
  const handled = performance.now();
  await new Promise((drawn) => addEventListener("drawn", drawn, { once: true }));
  return [handled - pressed, performance.now() - pressed];
}

const browser = await launch(process.argv.slice(2));
/** @type {[string, number[]][]} */
const loads = [
  [FILE.href, []],
  [emptyPage(), []],
];
for (let n = 0; n < LOADS; n++) {
  for (const [address, times] of loads) {
    const page = await browser.newPage();
    await page.addInitScript(watchForTheFirstFrame);
    await page.goto(address);
    times.push(
      Number(await (await page.waitForFunction(() => document.body.dataset.painted)).jsonValue()),
    );
    await page.close();
  }
}
console.log(
  `First frame, median: ${median(loads[0][1])} ms; an empty page: ${median(loads[1][1])} ms`,
);

for (const [link, keys] of [
  ["play=expert-6x6-1", "ArrowRight ArrowDown ArrowLeft ArrowUp"],
  ["lesson=random-200x200-1&chapter=fill", "PageDown"],
]) {
  const page = await browser.newPage();
  await page.goto(`${FILE}#${link}`);
  await page.waitForFunction(() => document.getElementById("words")?.textContent);
  const cycle = keys.split(" ");
  /** @type {number[][]} */
  const times = [];
  for (let n = 0; n < KEYS; n++)
    times.push(await page.evaluate(keyToFrame, cycle[n % cycle.length]));
  const [handled, drawn] = [0, 1].map((part) => median(times.map((it) => it[part])));
  console.log(`${link}: key to frame, median: ${drawn} ms, of which the game took ${handled} ms`);
  await page.close();
}
await browser.close();
