// What every screen must be like, at each size.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  PROJECTOR,
  TABLET,
  Visitor,
  browserForTests,
  serve,
} from "./visitor.js";

const open = await browserForTests();

const THEMES = ["default", "contrast", "colour-blind"];

/** A link, and the keys that lead on from it. */
const SCREENS = [
  ["", ""],
  ["", "Down Enter"],
  ["", "Up Up Up Enter Down Enter"],
  ["", "Up Up Up Enter Down Down Enter Enter"],
  ["", "Up Up Up Enter Up Enter"],
  ["", "Up Enter Enter"],
  ["", "Up Enter Down Enter"],
  ["play=hard-5x5-42", "2 5 Enter Down Down Down Down Right Right Right Right"],
  ["play=hard-4x4-42", "Right"],
  ["play=hard-4x4-42", "n 5"],
  ["play=hard-4x4-42", "?"],
  ["play=hard-4x4-42", "Tab"],
  ["play=rich-road", "9 Enter Right"],
  ["play=hard-4x4-42&puzzle=potion", "Right"],
  ["play=hard-4x4-42&puzzle=potion", "Right Enter"],
  ["play=sword-hard-4x4-1", "g Down Enter"],
  ["play=swap-hard-4x4-1", "Enter Down Enter"],
  ["play=map-hard-4x4-42", "p 4 6"],
  ["daily=map", ""],
  ["lesson=&demo&step=12", ""],
  ["lesson=&demo&step=15", ""],
  ["lesson=&chapter=transfer&step=12", ""],
  ["lesson=&chapter=memo&step=22&code=java", ""],
  ["lesson=&chapter=sword&step=14&code=rust", ""],
  ["lesson=&chapter=recap&step=6", ""],
  ["lesson=&chapter=transfer&step=3", ""],
  ["lesson=&chapter=quiz", ""],
];

/** In the page: whatever is too small to touch, or runs off the side. */
function misfits() {
  const faults = [];
  const isPlayed = document.querySelector("[role=grid][tabindex]");
  for (const it of document.querySelectorAll(isPlayed ? "button, [role=gridcell]" : "button")) {
    const { width, height, left, right } = it.getBoundingClientRect();
    // Seven rows of 44 pixels would leave a small phone no room for anything else.
    const least = it.closest('[aria-rowcount="7"]') ? 36 : 44;
    if (width < least || height < least || left < 0 || right > innerWidth)
      faults.push(it.outerHTML);
  }
  for (const it of document.querySelectorAll("html, .panel, .caption, .listing, button")) {
    if (it.scrollWidth > it.clientWidth + 1) faults.push(`cut off: ${it.textContent}`);
  }
  return faults;
}

/** @type {[string, import("./visitor.js").Device, string][]} */
const LOOKS = [
  ["a phone", { ...PHONE, colorScheme: "dark" }, "default"],
  ["a phone, in Chinese", { ...PHONE, colorScheme: "light", locale: "zh-CN" }, "colour-blind"],
  ["a tablet", { ...TABLET, colorScheme: "dark" }, "contrast"],
  ["a projector", { ...PROJECTOR, colorScheme: "light" }, "default"],
];

for (const [name, device, theme] of LOOKS) {
  test(`on ${name} everything fits, can be touched, and passes axe`, async () => {
    const context = await open(device);
    await context.addInitScript(axe.source);
    const first = await Visitor.at(context, "");
    await first.presses(`${"c ".repeat(3 + THEMES.indexOf(theme))}Up`);
    const saved = await first.progress();
    await context.addInitScript(
      (json) => (localStorage["dungeon/progress.json"] = json),
      JSON.stringify(saved),
    );
    for (const [link, keys] of SCREENS) {
      const visitor = await Visitor.at(context, link);
      if (keys) await visitor.presses(keys);
      assert.equal(await visitor.page.locator("html").getAttribute("data-theme"), theme);
      await visitor.seesWhole(visitor.page.locator("dialog, h1").last());
      assert.deepEqual(await visitor.page.evaluate(misfits), [], `${link} ${keys}`);
      /** @type {axe.AxeResults} */
      const { violations } = await visitor.page.evaluate(
        "axe.run({ resultTypes: ['violations'] })",
      );
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      const faults = serious.flatMap(({ nodes }) => nodes.map((it) => it.html + it.failureSummary));
      assert.deepEqual(faults.slice(0, 3), [], `${link} ${keys}`);
      await visitor.page.close();
    }
  });
}

test("a phone shows the whole reveal at once, and the minimum is its largest type", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=leetcode");
  await visitor.presses("9 Enter Down Down Right Right");
  for (const words of ["Minimum HP: 7", "Your route needs", "× 0", "falls lower on the way"]) {
    await visitor.sees(words);
  }
  const sentence = await visitor.box(visitor.screen.getByText("falls lower on the way"));
  const keys = await visitor.box(visitor.screen.locator(".hints"));
  assert(sentence.y + sentence.height <= keys.y, "the keys are written over the sentence");
  const largest = await visitor.page.evaluate(() => {
    const size = (/** @type {Element} */ it) => parseFloat(getComputedStyle(it).fontSize);
    return [...document.querySelectorAll("main *")].sort((a, b) => size(b) - size(a))[0]
      .textContent;
  });
  assert.equal(largest, "7");
});

test("on a small phone, what each screen is about is in sight", async () => {
  const toTheQuestions = "PageDown ".repeat(10).trim();
  for (const [link, keys, selector, count] of [
    ["lesson=&chapter=quiz", toTheQuestions, ".panel :is(.paragraph, .line)", 4],
    ["lesson=&chapter=memo&step=22", "", ".tree text", 13],
    ["lesson=&chapter=transfer&step=12", "", ".roads text, .entry", 14],
    ["daily=guess", "g Down Enter", "button:text('Share')", 1],
    ["play=leetcode", "g Down Enter e", ".aside button", 4],
    ["play=leetcode", "Right 9 Enter", ".aside button", 1],
    ["play=map-master-5x5-1", "", ".tray button, [role=gridcell]", 33],
  ]) {
    const visitor = await Visitor.at(await open(PHONE), String(link));
    if (keys) await visitor.presses(String(keys));
    const all = await visitor.page.locator(String(selector)).all();
    assert(all.length >= Number(count), `${link}: ${all.length}`);
    for (const it of all) await visitor.seesWhole(it);
  }
});

test("a QR code opens whole, even for a long link on a phone on its side", async () => {
  const grid = JSON.stringify(Array(9).fill(Array(9).fill(-7)));
  for (const device of [PHONE, PHONE_ON_ITS_SIDE]) {
    const visitor = await Visitor.at(await open(device), `play=${grid}`, await serve());
    await visitor.presses("q");
    const { y, height } = await visitor.box(visitor.page.locator("dialog img"));
    assert(y >= 0 && y + height <= Number(device.viewport?.height));
    assert(
      await visitor.page.locator("dialog").evaluate((it) => it.scrollHeight <= it.clientHeight),
    );
  }
});

test("a phone is never told about keys or clicks", async () => {
  const context = await open(PHONE);
  for (const link of [
    "",
    "play=leetcode",
    "play=loose-leaves",
    "lesson=",
    "lesson=&chapter=quiz",
  ]) {
    const visitor = await Visitor.at(context, link);
    for (const dialog of ["Help", /^(Menu|Chapters)$/]) {
      await visitor.taps(dialog);
      await visitor.seesWhole(visitor.page.getByRole("dialog"));
      assert.doesNotMatch(await visitor.text(), /\b(Esc|Tab|Enter|PgDn|[Cc]lick|h ?j ?k ?l)\b|⟦/);
      await visitor.taps(visitor.page.getByRole("button", { name: "Close" }).first());
    }
  }
});

test("from the back row, the sentence, the whole listing and the tree can be read", async () => {
  for (const link of [
    "chapter=memo&step=22&code=python",
    "chapter=memo&step=15&code=java",
    "chapter=sword&step=6&code=rust",
  ]) {
    const visitor = await Visitor.at(await open(PROJECTOR), `lesson=&${link}`);
    const heights = { ".caption span": 28, ".listing code": 22, ".tree text": 19 };
    for (const [selector, least] of Object.entries(heights)) {
      for (const words of await visitor.page.locator(selector).all()) {
        await visitor.seesWhole(words);
        assert((await visitor.box(words)).height >= least, selector);
      }
    }
    await visitor.page.locator(".listing").selectText();
    const copied = await visitor.page.evaluate(() => String(getSelection()));
    assert.match(copied, /^(\/\/ .*\n)* *(def|fn|static int) \w+\(.*\n +\S/);
  }
});

test("on a projector, no step of the demonstration or the lecture needs scrolling", async () => {
  /** In the page: each step in each language of code, as far as a clicker goes. */
  const stepsThatScroll = async () => {
    const press = async (/** @type {string} */ key) => {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise((drawn) => setTimeout(drawn));
    };
    const faults = [];
    for (let before = ""; before !== location.hash && !location.hash.includes("quiz");) {
      before = location.hash;
      for (let n = document.querySelector(".listing") ? 5 : 1; n > 0; n--) {
        const places = [...document.querySelectorAll("html, .panel, .caption, .scroller")];
        if (places.some((it) => it.scrollHeight > it.clientHeight + 1)) faults.push(location.hash);
        if (document.querySelector(".listing")) await press("c");
      }
      await press("PageDown");
    }
    return { faults, last: location.hash };
  };
  for (const height of [600, 720]) {
    const context = await open({ viewport: { width: 1280, height } });
    for (const link of ["demo", "demo&bilingual", "chapter=rules", "bilingual"]) {
      const visitor = await Visitor.at(context, `lesson=&${link}`);
      const { faults, last } = await visitor.page.evaluate(stepsThatScroll);
      assert.deepEqual(faults, [], `${height}`);
      assert.match(last, link.startsWith("demo") ? /step=15/ : /quiz/);
    }
  }
});

test("a screen reader is given the focused room, and each new sentence once", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  await visitor.sees("Your guess");
  const news = () => visitor.page.getByRole("status").textContent();
  assert.match((await news()) ?? "", /What is the least HP/);
  await visitor.presses("7");
  assert.equal(await news(), "Your guess: 7");
  await visitor.presses("Enter Right");
  assert.doesNotMatch((await news()) ?? "", /You started with/);
  const focused = await visitor.page.evaluate(() =>
    document.activeElement?.getAttribute("aria-activedescendant"),
  );
  assert.equal(
    await visitor.page.locator(`#${focused}`).getAttribute("aria-label"),
    "row 0, column 1, demon -3, the knight, your route",
  );
  await visitor.button("→ right").press("Enter");
  assert.match((await news()) ?? "", /The knight is in row 0, column 2\./);
  await visitor.button("↓ down").press("Enter");
  await visitor.button("↓ down").press("Enter");
  assert.match((await news()) ?? "", /Rescued.*\nMinimum HP: 7/);
});

test("the browser keeps its shortcuts, and Shift-Tab leads to the buttons", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  const isTaken = (/** @type {KeyboardEventInit} */ init) =>
    !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
  for (const init of [
    { key: "F5" },
    { key: "j", ctrlKey: true },
    { key: "ArrowLeft", altKey: true },
  ]) {
    assert.equal(await visitor.page.evaluate(isTaken, init), false);
  }
  assert.equal(await visitor.page.evaluate(isTaken, { key: "j" }), true);
  await visitor.presses("Shift+Tab Shift+Tab Enter");
  await visitor.sees("The knight walks from the top left");
});
