import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { FILE, PHONE, PHONE_ON_ITS_SIDE, Visitor, launch, serve } from "./visitor.js";

const BEST_WALK = "7 Enter Right Right Down Down";
const browser = await launch();
const served = await serve();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

/** @param {import("./visitor.js").Device} device */
const open = (device = {}) =>
  browser.newContext({ locale: "en", reducedMotion: "reduce", ...device });
/** @param {string} name */
const fixture = (name) =>
  readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), "utf8");

test("a round is played by keys from disk, with no request, and outlasts a reload", async () => {
  const context = await open({ offline: true });
  /** @type {string[]} */
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const visitor = await Visitor.at(context, "play=leetcode");
  await visitor.presses(BEST_WALK);
  await visitor.sees("★★★");
  assert.doesNotMatch(await visitor.screen(), /quit|QR/);
  assert.deepEqual(requests, [FILE.href]);
  await visitor.page.reload();
  await visitor.sees("Your guess");
  assert.equal((await visitor.progress()).records.perfect, 1);
});

for (const [how, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test(`a phone ${how} plays, types and learns by touch alone`, async () => {
    const visitor = await Visitor.at(await open(device), "");
    await visitor.touches("Load or enter");
    await visitor.page.getByRole("textbox").fill("leetcode");
    await visitor.taps("Enter", "7", "Enter", "Right", "Right");
    await visitor.touches("+1");
    await visitor.taps("Down");
    await visitor.sees("★★★");
    assert.equal(await visitor.page.getByRole("button", { name: "7", exact: true }).count(), 0);
    await visitor.taps("lesson", "next");
    await visitor.sees("2/31");
    const overhang = await visitor.page.evaluate(() => {
      const boxes = [...document.querySelectorAll("button, .xterm-screen")].map((it) =>
        it.getBoundingClientRect(),
      );
      return boxes.filter(
        (box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight,
      ).length;
    });
    assert.equal(overhang, 0);
  });
}

test("numbers that are drawn in large digits are still in the page's text", async () => {
  const visitor = await Visitor.at(
    await open({ viewport: { width: 900, height: 1000 } }),
    "play=leetcode",
  );
  await visitor.sees("Your guess");
  const screen = await visitor.screen();
  assert(screen.split("\n").length > 30);
  assert.match(screen, /\+10 +\+30/);
});

test("the address follows the lesson, and a reload comes back to the step", async () => {
  const visitor = await Visitor.at(await open(), "lesson=leetcode&chapter=fill&step=5&lang=zh");
  await visitor.sees("填表顺序");
  await visitor.presses("PageDown");
  assert.match(await visitor.link(), /#lesson=leetcode&chapter=fill&step=6&lang=zh$/);
  await visitor.page.reload();
  await visitor.sees("6/31");
  assert.equal(await visitor.page.title(), "地下城");
});

test("a new address is followed even when a frame is drawn before the browser announces it", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  await visitor.page.evaluate(() => {
    location.hash = "play=hard-5x5-42";
    dispatchEvent(new Event("storage"));
  });
  await visitor.sees("hard-5x5-42");
  assert.equal(await visitor.link(), "#play=hard-5x5-42");
});

test("a bad link is explained, and its text stays text", async () => {
  const visitor = await Visitor.at(await open(), "play=<img src=x>%1Bc");
  await visitor.sees("This link cannot be opened");
  await visitor.sees("<img src=x>");
  assert.equal(await visitor.page.locator("img[src=x]").count(), 0);
});

test("codes give the dungeons of the catalogues", async () => {
  const visitor = await Visitor.at(await open({ viewport: { width: 640, height: 400 } }), "");
  const plain = fixture("catalogue.txt")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(/ +/));
  const twists = fixture("twists.jsonl")
    .trim()
    .split(/\r?\n/)
    .map((line) => JSON.parse(line));
  for (const [code, rooms] of [
    ...plain,
    ...twists.map((it) => [it.code, JSON.stringify(it.dungeon)]),
  ]) {
    await visitor.page.evaluate((link) => (location.hash = link), `play=${code}`);
    await visitor.sees(code);
    // The editor's address is its whole grid.
    await visitor.presses("g Enter e");
    assert.equal(await visitor.link(), `#play=${rooms}`, code);
  }
});

test("grids are pasted, dropped, chosen and saved", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "{{-7, 4},\r\n {2, -9}}");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await visitor.sees("2×2");
  await visitor.handsOver(
    "Open a dungeon's file",
    "week3.csv",
    Buffer.from("\ufeff1,-2,3\n4,5,-6", "utf16le"),
  );
  await visitor.sees("One dungeon, 2×3");
  await visitor.presses("Enter g Enter e");
  await visitor.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["[[-41,2]]"], "mine.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await visitor.sees("Minimum HP: 42");
  assert.equal((await visitor.downloads(() => visitor.presses("s Enter"))).trim(), "[[-41,2]]");
});

test("progress goes in and out as the terminal's save file", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.handsOver("Import progress", "progress.json", fixture("progress-v2.json"));
  await visitor.sees("★ 5/135");
  const exported = await visitor.downloads(() => visitor.chooses("Export progress.json"));
  assert.deepEqual(JSON.parse(exported), JSON.parse(fixture("progress-v2.json")));
});

test("two tabs both keep their results, and neither is offered the other's draft", async () => {
  const context = await open();
  const one = await Visitor.at(context, "play=leetcode", served);
  const other = await Visitor.at(context, "play=leetcode", served);
  await one.presses(BEST_WALK);
  await other.page.waitForFunction(() => localStorage["dungeon/progress.json"]);
  await other.presses(BEST_WALK);
  assert.equal((await other.progress()).records.rounds, 2);

  await one.presses("e 9");
  await other.page.waitForFunction(() => localStorage["dungeon/drafts/1.json"]);
  await other.page.evaluate(() => (dispatchEvent(new Event("focus")), navigator.locks.query()));
  await other.presses("e");
  assert.doesNotMatch(await other.screen(), /was left in the editor/);
  await one.page.close();
  const later = await Visitor.at(context, "play=leetcode", served);
  await later.presses("g Enter e");
  await later.sees("was left in the editor");
});

test("damaged and newer progress is kept and reported", async () => {
  for (const [saved, notice, name] of [
    ["{oops", "was damaged", "progress.damaged-1.json"],
    ['{"version": 99}', "newer version", "progress.json"],
  ]) {
    const visitor = await Visitor.at(await open(), "play=leetcode");
    await visitor.page.evaluate((text) => (localStorage["dungeon/progress.json"] = text), saved);
    await visitor.page.reload();
    await visitor.sees(notice);
    await visitor.presses(BEST_WALK);
    assert.equal(await visitor.downloads(() => visitor.chooses(`Export ${name}`)), saved);
  }
});

test("with full storage, play goes on", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  await visitor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visitor.presses(BEST_WALK);
  await visitor.sees("Progress cannot be saved");
  await visitor.sees("★★★");
});

test("in a frame that is refused storage, play goes on", async () => {
  const page = await (await open()).newPage();
  await page.goto(`${served}course`);
  const frame = page.frameLocator("iframe");
  await frame
    .locator("#words", { hasText: "Progress cannot be saved" })
    .waitFor({ state: "attached" });
  await frame.locator("#stage").click({ position: { x: 5, y: 5 } });
  await new Visitor(page).presses(BEST_WALK);
  await frame.locator("#words", { hasText: "★★★" }).waitFor({ state: "attached" });
});

test("a served page shows its link as a QR code, and copies the share line", async () => {
  const visitor = await Visitor.at(
    await open({ permissions: ["clipboard-read", "clipboard-write"] }),
    "daily=map",
    served,
  );
  await visitor.presses("q");
  assert.equal(await visitor.page.locator("#said").textContent(), `${served}#daily=map`);
  assert(await visitor.page.locator("#picture").isVisible());
  await visitor.presses("PageDown g Enter");
  await visitor.page.getByRole("button", { name: "Copy result" }).click();
  await visitor.page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(
    await visitor.page.evaluate(() => navigator.clipboard.readText()),
    /^Dungeon daily map .* †$/,
  );
});

test("Enter reaches the game while a closed dialog's button still has the focus", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  await visitor.presses("7");
  await visitor.page.locator("#message button").dispatchEvent("keydown", { key: "Enter" });
  await visitor.presses("Right Right Down Down");
  await visitor.sees("★★★");
});

test("it follows the browser's language and window, and leaves its shortcuts alone", async () => {
  const visitor = await Visitor.at(
    await open({ locale: "zh-CN", viewport: { width: 1920, height: 1080 } }),
    "",
  );
  await visitor.sees("闯关");
  const rows = async () => (await visitor.screen()).split("\n").length - 1;
  assert((await rows()) >= 24 && (await rows()) <= 27);
  await visitor.page.getByRole("button", { name: "放大文字" }).click();
  assert((await rows()) < 24);
  const isTaken = (/** @type {KeyboardEventInit} */ init) =>
    !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
  for (const init of [
    { key: "F5" },
    { key: "j", ctrlKey: true },
    { key: "ArrowDown", altKey: true },
    { key: "Tab", shiftKey: true },
  ]) {
    assert.equal(await visitor.page.evaluate(isTaken, init), false);
  }
  assert.equal(await visitor.page.evaluate(isTaken, { key: "j" }), true);
});

test("a fault inside the game shows a message", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.page.evaluate(() => {
    Math.random = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await visitor.presses("Down Down Down Enter Enter");
  assert.match((await visitor.page.getByRole("alert").textContent()) ?? "", /Reload the page/);
});
