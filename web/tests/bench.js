// Times the page beside others, in one run: `npm run bench -- OTHER.html...`.
import { pathToFileURL } from "node:url";
import { FILE, launch } from "./visitor.js";

const LOADS = 15;
const KEYS = 120;

/** @param {number[]} times */
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1].toFixed(1);

/** In the page: the time of the second frame after there is a menu, by when it is painted. */
function watchForTheFirstFrame() {
  const look = () => {
    const places = [...document.querySelectorAll("body > :not(script)")];
    if (!places.some((it) => it.textContent?.includes("Campaign")))
      return requestAnimationFrame(look);
    return requestAnimationFrame(() => (document.body.dataset.painted = String(performance.now())));
  };
  look();
}

/** In the page: from a key until the screen that follows is laid out. @param {string} key */
async function keyToLayout(key) {
  await new Promise((waited) => setTimeout(waited, 60));
  const pressed = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key }));
  await Promise.resolve();
  document.body.getBoundingClientRect();
  return performance.now() - pressed;
}

const browser = await launch();
const addresses = [FILE, ...process.argv.slice(2).map((path) => pathToFileURL(path))];
/** @type {number[][]} */
const loads = addresses.map(() => []);
for (let n = 0; n < LOADS; n++) {
  for (const [index, address] of addresses.entries()) {
    const page = await browser.newPage({ locale: "en" });
    await page.addInitScript(watchForTheFirstFrame);
    await page.goto(address.href);
    const painted = await page.waitForFunction(() => document.body.dataset.painted);
    loads[index].push(Number(await painted.jsonValue()));
    await page.close();
  }
}
addresses.forEach((address, n) => console.log(`${address}: first frame ${median(loads[n])} ms`));

for (const [link, keys] of [
  ["play=expert-6x6-1", "ArrowRight ArrowDown ArrowLeft ArrowUp"],
  ["lesson=random-200x200-1&chapter=fill", "Right"],
]) {
  const page = await browser.newPage();
  await page.goto(`${FILE}#${link}`);
  await page.getByRole("grid").waitFor();
  const cycle = keys.split(" ");
  const times = [];
  for (let n = 0; n < KEYS; n++)
    times.push(await page.evaluate(keyToLayout, cycle[n % cycle.length]));
  console.log(`${link}: key to layout ${median(times)} ms`);
  await page.close();
}
await browser.close();
