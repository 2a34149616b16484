// Playing and learning by touch alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PHONE_ON_ITS_SIDE, TABLET, Visitor, browserForTests } from "./visitor.js";

const open = await browserForTests();

for (const [name, device] of Object.entries({ PHONE, PHONE_ON_ITS_SIDE, TABLET })) {
  test(`${name}: a dungeon is typed, played and taught, and the board stays still`, async () => {
    const visitor = await Visitor.at(await open(device), "");
    await visitor.taps("Your own dungeon", /^Load/);
    await visitor.page.getByRole("textbox").fill("leetcode");
    await visitor.taps("Play");
    const before = await visitor.box(visitor.room(2, 2));
    await visitor.taps("Set out", "7");
    await visitor.sees("Your guess: 7");
    await visitor.seesWhole(visitor.room(2, 2));
    await visitor.taps("Set out", "→ right", visitor.room(0, 2), visitor.room(1, 2));
    assert.deepEqual(await visitor.box(visitor.room(2, 2)), before);
    await visitor.taps("↓ down");
    await visitor.sees("★★★");
    assert.deepEqual(await visitor.box(visitor.room(2, 2)), before);
    await visitor.taps("Lesson", "Next");
    await visitor.sees("2/11");
  });
}

test("a finger drags the pencil, and a flick walks one room", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=leetcode");
  const way = [visitor.middleOf(0, 0), visitor.middleOf(0, 1), visitor.middleOf(1, 1)];
  await visitor.swipes(...(await Promise.all(way)));
  await visitor.sees("Running total: -15");
  await visitor.taps("9", "Set out");
  const [x, y] = await visitor.middleOf(2, 0);
  await visitor.swipes([x, y], [x + 60, y], [x + 200, y]);
  await visitor.sees("HP 4");
  assert.match((await visitor.room(0, 1).getAttribute("aria-label")) ?? "", /-3, the knight/);
});

test("the first tap after a quick drag works", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=leetcode");
  const seven = await visitor.box(visitor.button("7"));
  const [x, y] = await visitor.middleOf(0, 0);
  await visitor.swipes(
    ...[0, 40, 80, 120, 160, 200].map((far) => /** @type {[number, number]} */ ([x + far, y])),
  );
  await visitor.page.touchscreen.tap(seven.x + 20, seven.y + 20);
  await visitor.sees("Your guess: 7");
});

test("a room and then a tile lays it there, and a double tap does not lift it", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=loose-leaves");
  await visitor.taps(visitor.room(0, 1));
  await visitor.tapsTwice("-4");
  await visitor.tapsTwice(visitor.room(0, 1));
  assert.match(await visitor.room(0, 1).innerText(), /-4/);
  await visitor.taps(visitor.room(0, 2), "Pencil", "-3", "+2");
  await visitor.sees("-3 +2");
  await visitor.taps("Pencil off", "+2", "-3");
  await visitor.sees("Map mended");
});

test("no button moves while he walks, or while a room is edited or swapped", async () => {
  for (const [link, keys, ...targets] of [
    ["play=leetcode", "Right 9 9 Enter", "↓ down", "Undo", "→ right"],
    ["play=leetcode", "g Down Enter e", "9", "Undo"],
    ["play=the-hole", "", "0,1", "1,2", "Undo"],
  ]) {
    const visitor = await Visitor.at(await open(PHONE), link);
    if (keys) await visitor.presses(keys);
    const dock = () =>
      visitor.page
        .locator(".dock button")
        .evaluateAll((all) =>
          all.map((it) => [it.firstChild?.textContent, it.getBoundingClientRect().x]),
        );
    const before = await dock();
    for (const target of targets) {
      const [row, col] = target.split(",").map(Number);
      await visitor.taps(col === undefined ? target : visitor.room(row, col));
      assert.deepEqual(await dock(), before, `${link} ${target}`);
    }
  }
});

test("no option looks chosen before it is, and no tap on a room ends a potion round", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=hard-4x4-42&puzzle=potion");
  const chosen = visitor.page.locator(".entry[aria-current=true], [data-ground=focus]");
  assert.equal(await chosen.count(), 0);
  await visitor.taps(visitor.room(3, 0), visitor.room(3, 0));
  await visitor.sees("You have one potion");

  const quiz = await Visitor.at(visitor.page.context(), "lesson=[[-1,2]]&chapter=quiz");
  while (!(await quiz.button("Go on").isVisible())) await quiz.taps("Show me");
  await quiz.taps("Go on");
  await quiz.seesWhole(quiz.button(/^3\)/));
  assert.equal(await quiz.page.locator(".entry[aria-current=true]").count(), 0);
});

test("a potion, a swap, a sword, notes, an expedition and the editor need no keys", async () => {
  const context = await open(PHONE);
  const potion = await Visitor.at(context, "play=hard-4x4-42&puzzle=potion");
  await potion.taps(potion.room(1, 2), "Place it");
  await potion.sees("★★★");
  const swap = await Visitor.at(context, "play=the-hole");
  await swap.taps(swap.room(0, 1), swap.room(1, 2), "Swap", "Show the answer", "Compare");
  await swap.sees("After your swap");
  const sword = await Visitor.at(context, "play=sword-hard-4x4-32393");
  await sword.taps("Notes", "1", "Done", "4", "Set out", "→ right", "Slay");
  await sword.sees("slain");
  const home = await Visitor.at(context, "");
  await home.taps("More ways to play", "Expedition", "Set out", home.room(1, 0), "Walk on");
  await home.sees("floor 2");
  await home.taps(
    "Back",
    "Back",
    "Your own dungeon",
    "Editor",
    home.room(0, 0),
    "Minus sign",
    "9",
    "+ row",
    "Save",
  );
  assert.match(await home.downloads(() => home.taps("Save")), /^\[\[-9,-3,3\],\[0,0,0\],/);
});

test("a large board scrolls under a finger, and a tap lands where it looks", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=random-2000x2000-1");
  assert((await visitor.page.getByRole("gridcell").count()) < 200);
  await visitor.swipes([340, 275], [300, 245], [200, 160], [40, 30]);
  await visitor.room(8, 9).waitFor();
  await visitor.page.setViewportSize({ width: 667, height: 375 });
  await visitor.taps(visitor.room(1, 0));
  assert.match((await visitor.room(1, 0).getAttribute("aria-label")) ?? "", /route you drew/);
  await visitor.sees("Running total");
});

test("a double tap skips no reveal, explanation or score", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=[[-1,2]]");
  await visitor.taps(visitor.room(0, 1), "2");
  await visitor.tapsTwice("Set out");
  await visitor.sees("★★★");

  await visitor.page.goto(`${visitor.page.url().split("#")[0]}#lesson=[[-1,2]]&chapter=quiz`);
  await visitor.tapsTwice("Show me");
  await visitor.sees(/^1\/\d$/);
  while (!(await visitor.button("Go on").isVisible())) await visitor.taps("Show me");
  await visitor.tapsTwice("Go on");
  for (let question = 1; question <= 4; question++) {
    await visitor.sees(`question ${question}/4`);
    await visitor.tapsTwice(/^1\)/);
    await visitor.sees(`question ${question}/4`);
    await visitor.tapsTwice("Go on");
  }
  await visitor.seesWhole(visitor.button(/^Take a new quiz/));
});

test("a wrong design is run by a tap, and the quiz outlasts a reload", async () => {
  const visitor = await Visitor.at(await open(PHONE), "lesson=&chapter=transfer&step=2");
  await visitor.tapsTwice(/^1\)/);
  await visitor.sees("trying everything gives");
  await visitor.sees("2/30");

  await visitor.page.goto(`${visitor.page.url().split("#")[0]}#lesson=&chapter=quiz`);
  await visitor.taps("Show me", "Show me");
  await visitor.sees("2/9");
  await visitor.page.reload();
  await visitor.sees("2/9");
});

test("giving up is not the default, and is a finger's width from the safe choice", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=leetcode");
  await visitor.taps("Menu", "Give up and show me");
  const safe = visitor.button("Keep thinking");
  await visitor.seesWhole(safe);
  assert(await safe.evaluate((it) => it === document.activeElement));
  const above = await visitor.box(safe);
  assert(
    (await visitor.box(visitor.button("Show me the answer"))).y >= above.y + above.height + 44,
  );
});
