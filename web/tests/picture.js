// Takes the picture of the page on a phone, for the README.
import { FILE, PHONE, launch } from "./visitor.js";

const SCREENS = ["play=map-normal-3x4-7", "play=rich-road", "lesson=&chapter=fill&step=17"];

const browser = await launch();
const phone = await browser.newContext({ ...PHONE, locale: "en", reducedMotion: "reduce" });
let pictures = "";
for (const link of SCREENS) {
  const page = await phone.newPage();
  await page.goto(`${FILE}#${link}`);
  await page.getByRole("gridcell").first().waitFor();
  pictures += `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}
const sheet = await browser.newPage();
await sheet.setContent(`<body style="display: inline-flex; gap: 16px; margin: 0">${pictures}`);
await sheet.locator("body").screenshot({ path: process.argv[2], omitBackground: true });
await browser.close();
