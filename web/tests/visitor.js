// Someone at the page, in a real browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

const DOUBLE_TAP_MILLIS = 460;

export const FILE = new URL("../dist/dungeon.html", import.meta.url);
/** What a browser's bars leave of a small phone. @type {Device} */
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
/** @type {Device} */
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };
/** @type {Device} */
export const TABLET = { ...PHONE, viewport: { width: 768, height: 1024 } };
/** @type {Device} */
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const BEST_WALK = "7 Enter Right Right Down Down";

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
      '<iframe src="/#play=leetcode" sandbox="allow-scripts" width="375" height="640"></iframe>';
    response.end(request.url === "/course" ? course : readFileSync(FILE));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  server.unref();
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/** @param {string} name */
export function fixture(name) {
  return readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), "utf8");
}

/** Starts a browser for one file of tests, and returns how to get a fresh profile in it. */
export async function browserForTests() {
  const browser = await launch();
  after(() => browser.close());
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  return (/** @type {Device} */ device = PROJECTOR) =>
    browser.newContext({ locale: "en", reducedMotion: "reduce", ...device });
}

/** In the page: whether it is drawn, and is what a finger in its middle would touch. */
function isOnTop(/** @type {Element} */ element) {
  const box = element.getClientRects()[0];
  if (!box || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    return false;
  const touched = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return element.contains(touched) || !!element.closest("header")?.contains(touched);
}

export class Visitor {
  #lastTap = [0, 0];

  /** @param {Page} page @param {Page | import("playwright-core").FrameLocator} game */
  constructor(page, game = page) {
    this.page = page;
    this.game = game;
    this.screen = game.locator("main");
    page.setDefaultTimeout(10_000);
  }

  /** @param {import("playwright-core").BrowserContext} context @param {string} link */
  static async at(context, link, address = FILE.href) {
    const visitor = new Visitor(await context.newPage());
    await visitor.page.goto(`${address}#${link}`);
    await visitor.screen.waitFor();
    return visitor;
  }

  /** Asked of the page itself, because Playwright's copy of the address lags behind it. */
  link() {
    return this.page.evaluate(() => location.hash);
  }

  /** It must be on the screen with no scrolling. @param {string | RegExp} text */
  async sees(text) {
    const found = this.screen.getByText(text).filter({ visible: true }).first();
    await found.waitFor().catch(async () => assert.fail(`no ${text} in\n${await this.text()}`));
    await this.seesWhole(found);
  }

  /** @param {Locator} element */
  async seesWhole(element) {
    assert(await element.evaluate(isOnTop), `${element} is out of sight`);
  }

  text() {
    return this.screen.innerText();
  }

  /** @param {number} row @param {number} col */
  room(row, col) {
    return this.game.getByRole("gridcell", { name: `row ${row}, column ${col},` });
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.game.getByRole("button", { name, exact: true }).last();
  }

  /** @param {Locator} element */
  async box(element) {
    const box = await element.boundingBox();
    assert(box, `${element} is not drawn`);
    return box;
  }

  /** @param {string} keys */
  async presses(keys) {
    for (const key of keys.split(" "))
      await this.page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
  }

  /** Each tap is meant, so none follows another in one place as quickly as a double tap does.
   * @param {(string | RegExp | Locator)[]} targets buttons, by their names, or any elements */
  async taps(...targets) {
    for (const target of targets) {
      const isAName = typeof target === "string" || target instanceof RegExp;
      const element = isAName ? this.button(target) : target;
      await element.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await this.box(element);
      const [lastX, lastY] = this.#lastTap;
      this.#lastTap = [x + width / 2, y + height / 2];
      const isNear = Math.hypot(this.#lastTap[0] - lastX, this.#lastTap[1] - lastY) < 40;
      if (isNear) await this.page.waitForTimeout(DOUBLE_TAP_MILLIS);
      await element.tap();
    }
  }

  /** Draws a finger through some points. @param {[number, number][]} points */
  async swipes(...points) {
    const finger = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** @param {number} row @param {number} col @returns {Promise<[number, number]>} */
  async middleOf(row, col) {
    const { x, y, width, height } = await this.box(this.room(row, col));
    return [x + width / 2, y + height / 2];
  }

  /** @param {string} name of a row in the menu */
  async chooses(name) {
    await this.button(/^(Menu|Chapters)$/).press("Enter");
    await this.button(name).press("Enter");
  }

  /** @param {string} row of the menu @param {string} name @param {string | Buffer} contents */
  async handsOver(row, name, contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.chooses(row)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** @param {string} text */
  pastes(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  /** @param {() => Promise<void>} action */
  async downloads(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Both halves of a double tap, by a finger. @param {string | RegExp | Locator} target */
  async tapsTwice(target) {
    const isAName = typeof target === "string" || target instanceof RegExp;
    const { x, y, width, height } = await this.box(isAName ? this.button(target) : target);
    await this.page.waitForTimeout(DOUBLE_TAP_MILLIS);
    this.#lastTap = [x + width / 2, y + height / 2];
    for (let n = 0; n < 2; n++) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** The browser's own Back or Forward, once its history has caught up. @param {number} steps */
  async goes(steps) {
    await this.page.waitForTimeout(150);
    await this.page.evaluate((delta) => history.go(delta), steps);
    await this.page.waitForTimeout(150);
  }

  /** It waits for any save that is waiting for the lock. */
  async progress() {
    await this.page.evaluate(() => navigator.locks.request("dungeon/progress.lock", () => {}));
    return JSON.parse(await this.page.evaluate(() => localStorage["dungeon/progress.json"]));
  }
}
