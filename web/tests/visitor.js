// Someone at the page, in a real browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const FILE = new URL("../dist/dungeon.html", import.meta.url);
/** @type {Device} */
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
/** @type {Device} */
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };

/** The one in `CHROMIUM`, or else on the path. @param {string[]} args */
export function launch(args = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found, args });
}

/** Serves the page, and at /course another that holds it in a frame. */
export async function serve() {
  const server = createServer((request, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    const course =
      '<iframe src="/#play=leetcode" sandbox="allow-scripts" width="900" height="600"></iframe>';
    response.end(request.url === "/course" ? course : readFileSync(FILE));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  server.unref();
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

export class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("playwright-core").BrowserContext} context @param {string} link */
  static async at(context, link, address = FILE.href) {
    const visitor = new Visitor(await context.newPage());
    visitor.page.setDefaultTimeout(15_000);
    await visitor.page.goto(`${address}#${link}`);
    await visitor.page.waitForFunction(() => document.getElementById("words")?.textContent);
    return visitor;
  }

  async screen() {
    return (await this.page.locator("#words").textContent()) ?? "";
  }

  /** Asked of the page itself, because Playwright's copy of the address lags behind it. */
  link() {
    return this.page.evaluate(() => decodeURI(location.hash));
  }

  /** @param {string} text */
  async sees(text) {
    const wait = this.page.locator("#words", { hasText: text }).waitFor({ state: "attached" });
    await wait.catch(async () => assert.fail(`no "${text}" in\n${await this.screen()}`));
  }

  /** @param {string} keys */
  async presses(keys) {
    for (const key of keys.split(" "))
      await this.page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
  }

  /** @param {string[]} names of buttons */
  async taps(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).tap();
  }

  /** Taps the first place on an English screen where `text` is shown. @param {string} text */
  async touches(text) {
    await this.sees(text);
    const lines = (await this.screen()).split("\n").slice(0, -1);
    const row = lines.findIndex((line) => line.includes(text));
    const area = await this.page.locator(".xterm-screen").boundingBox();
    const columns = Number(await this.page.locator("#screen").getAttribute("data-columns"));
    assert(area);
    const x = area.x + ((lines[row].indexOf(text) + 0.5) * area.width) / columns;
    await this.page.touchscreen.tap(x, area.y + ((row + 0.5) * area.height) / lines.length);
  }

  /** @param {string} name of a button in the page's menu */
  async chooses(name) {
    await this.page.getByRole("button", { name: "More" }).click();
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  /** @param {string} button @param {string} name @param {string | Buffer} contents */
  async handsOver(button, name, contents) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.chooses(button),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** @param {() => Promise<void>} action */
  async downloads(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFileSync(await download.path(), "utf8");
  }

  async progress() {
    return JSON.parse(await this.page.evaluate(() => localStorage["dungeon/progress.json"]));
  }
}
