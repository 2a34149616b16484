// Takes the picture of the page on a phone, for the README.
import { PHONE, Visitor, launch } from "./visitor.js";

/** Each link, and the buttons to tap there. */
const SCREENS = {
  "play=map-normal-3x4-7": [],
  "play=leetcode": ["9", "Set out", "↓ down", "↓ down", "→ right", "→ right"],
  "lesson=&chapter=fill&step=17": [],
};

const browser = await launch();
const phone = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
let pictures = "";
for (const [link, buttons] of Object.entries(SCREENS)) {
  const visitor = await Visitor.at(phone, link);
  await visitor.taps(...buttons);
  const picture = await visitor.page.screenshot();
  pictures += `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}
const sheet = await browser.newPage();
await sheet.setContent(`<body style="display: inline-flex; gap: 16px; margin: 0">${pictures}`);
await sheet.locator("body").screenshot({ path: process.argv[2], omitBackground: true });
await browser.close();
