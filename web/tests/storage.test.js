// Files, saved progress, several tabs, and pages that are denied things.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BEST_WALK,
  FILE,
  PHONE,
  PROJECTOR,
  Visitor,
  browserForTests,
  fixture,
  serve,
} from "./visitor.js";

const OPEN = "Open a dungeon's file";
const open = await browserForTests();
const served = await serve();

test("grids are pasted, chosen, dropped and downloaded", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.pastes("{{-7, 4},\r\n {2, -9}}");
  await visitor.sees("2×2");
  await visitor.presses("Enter");
  await visitor.pastes("[[1]]");
  await visitor.sees("Nothing can be pasted here");
  await visitor.handsOver(OPEN, "week3.xlsx", "PK\x03\x04\x14\x00");
  await visitor.sees("save the sheet as CSV");
  await visitor.handsOver(OPEN, "week3.csv", Buffer.from("\ufeff1,-2,3\n4,5,-6", "utf16le"));
  await visitor.sees("One dungeon, 2×3");
  await visitor.presses("Enter g Down Enter e");
  await visitor.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["[[-41,2]]"], "mine.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await visitor.sees("Minimum HP: 42");
  assert.equal((await visitor.downloads(() => visitor.presses("s"))).trim(), "[[-41,2]]");
  await visitor.button("Show its text to copy").click();
  await visitor.sees("[[-41,2]]");
  await visitor.button("Close").press("Enter");
  await visitor.sees("unsaved");
  await visitor.handsOver(OPEN, "week4.csv", "1,2");
  await visitor.sees("unsaved changes");
  await visitor.presses("Enter s Down Enter");
  assert.doesNotMatch(await visitor.text(), /unsaved|week4/);
});

test("progress goes in and out as the terminal's save file, with its look", async () => {
  const saved = JSON.parse(fixture("progress-v6.json"));
  saved.settings = { ...saved.settings, language: "zh", theme: "contrast" };
  const visitor = await Visitor.at(await open(), "");
  await visitor.handsOver("Import progress", "progress.json", JSON.stringify(saved));
  await visitor.sees("★ 5/135");
  await visitor.sees("高对比度");
  await visitor.button("菜单").click();
  const exported = await visitor.downloads(() => visitor.button("导出进度").click());
  assert.deepEqual(JSON.parse(exported), saved);
});

test("progress that is opened as a dungeon replaces nothing until the user agrees", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.handsOver(OPEN, "progress.json", fixture("progress-v2.json"));
  await visitor.sees("holds saved progress");
  await visitor.presses("Enter");
  await visitor.sees("★ 0/135");
  await visitor.handsOver(OPEN, "progress.json", fixture("progress-v2.json"));
  await visitor.button("import progress").click();
  await visitor.sees("★ 5/135");
});

test("two tabs keep each other's notes and results, and do not share a draft", async () => {
  const context = await open();
  const one = await Visitor.at(context, "play=leetcode", served);
  const other = await Visitor.at(context, "play=leetcode", served);
  await one.presses("n 4 1 Enter Escape");
  await other.sees("≥41");
  await other.presses("Right");
  await one.sees("Running total: -5");
  await one.sees("≥41");

  await one.presses(BEST_WALK);
  await other.page.waitForFunction(() => /"rounds": 1/.test(localStorage["dungeon/progress.json"]));
  await other.presses(BEST_WALK);
  await other.sees("practice, not scored");
  assert.equal((await other.progress()).records.rounds, 1);

  await one.presses("e 9");
  await other.page.waitForFunction(() => localStorage["dungeon/drafts/1.json"]);
  await other.page.evaluate(() => (dispatchEvent(new Event("focus")), navigator.locks.query()));
  await other.presses("e");
  await other.sees("Editor");
  await one.page.close();
  const later = await Visitor.at(context, "play=leetcode", served);
  await later.presses("g Down Enter e");
  await later.sees("was left in the editor");
});

test("a save waits while another tab holds the lock", async () => {
  const context = await open();
  const one = await Visitor.at(context, "play=leetcode", served);
  const other = await Visitor.at(context, "", served);
  await other.page.evaluate(
    () =>
      new Promise((isHeld) =>
        navigator.locks.request(
          "dungeon/progress.lock",
          () => (isHeld(null), new Promise(() => {})),
        ),
      ),
  );
  await one.presses(BEST_WALK);
  await one.sees("★★★");
  assert.equal(await one.page.evaluate(() => localStorage["dungeon/progress.json"]), undefined);
  await other.page.close();
  assert.equal((await one.progress()).records.rounds, 1);
});

test("an import that fails changes nothing, and leaves the editor open", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode", served);
  await visitor.presses(`${BEST_WALK} e 9`);
  const before = await visitor.progress();
  await visitor.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (/** @type {string} */ key, /** @type {string} */ value) {
      if (key === "dungeon/progress.json") throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  for (const contents of ["{oops", fixture("progress-v6.json")]) {
    await visitor.handsOver("Import progress", "progress.json", contents);
    await visitor.sees(contents === "{oops" ? "not a save file" : "was not imported");
    await visitor.sees("Editor");
    assert.deepEqual(await visitor.progress(), before);
  }
});

test("damaged and newer progress is kept, reported and can be exported", async () => {
  for (const [saved, notice, copy] of [
    ["{oops", "was damaged", "progress.damaged-1.json"],
    ['{"version": 99}', "newer version", ""],
  ]) {
    const context = await open();
    const first = await Visitor.at(context, "", served);
    await first.page.evaluate((text) => (localStorage["dungeon/progress.json"] = text), saved);
    const visitor = await Visitor.at(context, "play=leetcode", served);
    await visitor.sees(notice);
    await visitor.presses(BEST_WALK);
    const exported = await visitor.downloads(async () => {
      await visitor.chooses("Export progress");
      if (copy) await visitor.button(copy).click();
    });
    assert.equal(exported, saved);
  }
});

test("with full storage, play goes on and the export has what is on the screen", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  await visitor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visitor.presses(BEST_WALK);
  await visitor.sees("Progress cannot be saved");
  await visitor.sees("★★★");
  const exported = await visitor.downloads(() => visitor.chooses("Export progress"));
  assert.equal(JSON.parse(exported).records.perfect, 1);
});

test("the first save asks for storage that lasts", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode", served);
  await visitor.page.evaluate(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = "yes"));
  });
  await visitor.presses(BEST_WALK);
  await visitor.sees("★★★");
  assert.equal(await visitor.page.locator("body").getAttribute("data-asked"), "yes");
});

test("in a frame that may only run scripts, it plays and claims nothing that failed", async () => {
  const page = await (await open({ ...PHONE, viewport: { width: 400, height: 700 } })).newPage();
  await page.goto(`${served}course`);
  const visitor = new Visitor(page, page.frameLocator("iframe"));
  await visitor.sees("Progress cannot be saved");
  await visitor.taps("7", "Set out", "→ right", "→ right", "↓ down", "↓ down");
  await visitor.sees("★★★");
  await visitor.taps("Menu", "Copy a link to this screen");
  await visitor.sees("Select this text and copy it");
  await visitor.taps("Close", "Menu", "Edit", "9", "Save", "Save", "Show its text to copy");
  await visitor.sees("[[9,-3,3]");
  assert.doesNotMatch(await visitor.text(), /Saved|Copied/);
  await visitor.taps("Close", "Back", "Discard the changes", "Back");
  await visitor.sees("Campaign");
});

test("with no scripts, it says what to do", async () => {
  const page = await (await open({ ...PROJECTOR, javaScriptEnabled: false })).newPage();
  await page.goto(FILE.href);
  await new Visitor(page).seesWhole(page.locator("noscript"));
  assert.match(await page.locator("noscript").innerText(), /download this file/);
});

test("a fault inside the game shows a message", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.sees("Campaign");
  await visitor.page.evaluate(() => {
    Math.random = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await visitor.presses("Enter");
  await visitor.seesWhole(visitor.page.getByRole("alert").filter({ hasText: "Reload the page" }));
});
