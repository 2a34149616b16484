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
    await visitor.taps("Set out", "Walk right", visitor.room(0, 2), visitor.room(1, 2));
    assert.deepEqual(await visitor.box(visitor.room(2, 2)), before);
    await visitor.taps("Walk down");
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

test("a tile and a blank are tapped in either order", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=loose-leaves");
  await visitor.taps("-4", visitor.room(0, 1), visitor.room(0, 2), "+2", "-3", visitor.room(0, 3));
  await visitor.taps("Finish");
  await visitor.sees("Map mended");
});

test("a potion, a swap, a sword, notes, an expedition and the editor need no keys", async () => {
  const context = await open(PHONE);
  const potion = await Visitor.at(context, "play=hard-4x4-42&puzzle=potion");
  await potion.taps(potion.room(1, 2), "Place it");
  await potion.sees("★★★");
  const swap = await Visitor.at(context, "play=the-hole");
  await swap.taps(swap.room(0, 1), swap.room(1, 2), "Swap", "Compare");
  await swap.sees("After your swap");
  const sword = await Visitor.at(context, "play=sword-hard-4x4-32393");
  await sword.taps("Notes", "1", "Done", "4", "Set out", "Walk right", "Slay");
  await sword.sees("slain");
  const home = await Visitor.at(context, "");
  await home.taps("More ways to play", "Expedition", "Set out", home.room(1, 0), "Go in");
  await home.sees("Floor 1:");
  await home.taps(
    "Back",
    "Back",
    "Your own dungeon",
    "Editor",
    home.room(0, 0),
    "Minus sign",
    "9",
    "Add a row",
    "Save",
  );
  assert.match(await home.downloads(() => home.taps("Save")), /^\[\[-9,-3,3\],\[0,0,0\],/);
});

test("a large board scrolls under a finger, and a tap lands where it looks", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=random-2000x2000-1");
  assert((await visitor.page.getByRole("gridcell").count()) < 200);
  await visitor.swipes([340, 300], [300, 260], [200, 160], [60, 70]);
  await visitor.room(9, 9).waitFor();
  await visitor.page.setViewportSize({ width: 667, height: 375 });
  await visitor.taps(visitor.room(1, 0));
  assert.match((await visitor.room(1, 0).getAttribute("aria-label")) ?? "", /route you drew/);
  await visitor.sees("Running total");
});

test("a double tap skips no reveal, explanation or score", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=[[-1,2]]");
  const tapsTwice = async (/** @type {string | RegExp} */ name) => {
    await visitor.page.waitForTimeout(500);
    await visitor.button(name).dblclick({ force: true });
  };
  await visitor.taps(visitor.room(0, 1), "2");
  await tapsTwice("Set out");
  await visitor.sees("★★★");

  await visitor.page.goto(`${visitor.page.url().split("#")[0]}#lesson=[[-1,2]]&chapter=quiz`);
  while (!(await visitor.button("Go on").isVisible())) await visitor.taps("Show me");
  await tapsTwice("Go on");
  for (let question = 1; question <= 4; question++) {
    await visitor.sees(`question ${question}/4`);
    await tapsTwice(/^1\)/);
    await visitor.sees(`question ${question}/4`);
    await tapsTwice("Go on");
  }
  await visitor.seesWhole(visitor.button(/^Take a new quiz/));
});

test("a wrong design is run by a tap, and the quiz outlasts a reload", async () => {
  const visitor = await Visitor.at(await open(PHONE), "lesson=&chapter=transfer&step=2");
  await visitor.taps(visitor.button(/^1\)/));
  await visitor.sees("trying everything gives");

  await visitor.page.goto(`${visitor.page.url().split("#")[0]}#lesson=&chapter=quiz`);
  await visitor.taps("Show me", "Show me");
  await visitor.sees("2/9");
  await visitor.page.reload();
  await visitor.sees("2/9");
});

test("giving up is not the default, and is a finger's width from the safe choice", async () => {
  const visitor = await Visitor.at(await open(PHONE), "play=leetcode");
  await visitor.taps("Give up and show me");
  const safe = visitor.button("Keep thinking");
  await visitor.seesWhole(safe);
  assert(await safe.evaluate((it) => it === document.activeElement));
  const above = await visitor.box(safe);
  assert(
    (await visitor.box(visitor.button("Show me the answer"))).y >= above.y + above.height + 44,
  );
});
