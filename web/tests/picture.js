// Takes the picture of the page on a phone, for the README.
import { FILE, PHONE, launch } from "./visitor.js";

/** Each link, and the keys to press there. */
const SCREENS = {
  "play=map-normal-3x4-7": [],
  "play=leetcode": ["9", "Enter", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"],
  "lesson=&chapter=fill&step=17": [],
};

const browser = await launch();
const phone = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
let pictures = "";
for (const [link, keys] of Object.entries(SCREENS)) {
  const page = await phone.newPage();
  await page.goto(`${FILE}#${link}`);
  await page.getByRole("gridcell").first().waitFor();
  for (const key of keys) await page.keyboard.press(key);
  pictures += `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}
const sheet = await browser.newPage();
await sheet.setContent(`<body style="display: inline-flex; gap: 16px; margin: 0">${pictures}`);
await sheet.locator("body").screenshot({ path: process.argv[2], omitBackground: true });
await browser.close();
