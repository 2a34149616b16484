// Links, Back and Forward, and reloading.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BEST_WALK, FILE, PROJECTOR, Visitor, browserForTests, fixture, serve } from "./visitor.js";

const open = await browserForTests();
const served = await serve();

test("a round is played from disk with no request, and a reload keeps its reveal", async () => {
  const context = await open({ ...PROJECTOR, offline: true });
  /** @type {string[]} */
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const visitor = await Visitor.at(context, "play=leetcode");
  await visitor.presses(BEST_WALK);
  await visitor.sees("★★★");
  assert.deepEqual(requests, [FILE.href]);
  await visitor.page.reload();
  await visitor.sees("★★★");
  assert.equal((await visitor.progress()).records.rounds, 1);
  await visitor.page.goBack();
  await visitor.sees("Campaign");
});

test("Back goes to the screen before, and Forward returns to one as it was", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.presses("Enter n 4");
  await visitor.page.goBack();
  await visitor.sees("Campaign");
  await visitor.page.goForward();
  await visitor.sees("Your note");
  await visitor.presses("2 Enter");
  await visitor.sees("≥42");

  // Esc, and a quick key after it, leave the history as the screens are.
  await visitor.presses("Escape Escape Down Down Enter Enter");
  await visitor.sees("Level 1");
  await visitor.page.waitForFunction(() => location.hash.startsWith("#play="));
  await visitor.page.goBack();
  await visitor.sees("The gate");
});

test("a link follows the lesson with its settings, and its brackets are encoded", async () => {
  const visitor = await Visitor.at(await open(), "lesson=[[-2,1],[0,-3]]&chapter=fill&lang=zh");
  await visitor.presses("PageDown c Z");
  const link =
    "#lesson=%5B%5B-2,1%5D,%5B0,-3%5D%5D&chapter=fill&step=2&code=python&bilingual&lang=zh";
  assert.equal(await visitor.link(), link);
  const other = await Visitor.at(await open(), link.slice(1));
  await other.sees("Python");
  assert.equal(await other.text(), await visitor.text());
});

test("a reload stays in the editor, with what was typed", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  await visitor.presses("g Down Enter e - 4 1");
  await visitor.page.reload();
  await visitor.sees("Editor");
  await visitor.sees("-41");
});

test("a daily begun before midnight keeps the streak after a reload", async () => {
  const context = await open({ ...PROJECTOR, timezoneId: "UTC" });
  await context.clock.setFixedTime("2027-01-04T23:59:00Z");
  const visitor = await Visitor.at(context, "daily=guess");
  await context.clock.setFixedTime("2027-01-05T00:01:00Z");
  await visitor.page.reload();
  await visitor.sees("2027-01-04");
  await visitor.presses(`9 9 Enter ${"Right Down ".repeat(6)}Enter`);
  await visitor.button(/^Today/).press("Enter");
  assert.doesNotMatch(await visitor.button(/^Daily puzzle/).innerText(), /★/);
  await visitor.presses("Escape Down Enter");
  await visitor.button("Stats").press("Enter");
  await visitor.sees("1 (best 1)");
});

test("a new address is followed even when a frame is drawn before it is announced", async () => {
  const visitor = await Visitor.at(await open(), "play=leetcode");
  await visitor.page.evaluate(() => {
    location.hash = "play=hard-5x5-42";
    dispatchEvent(new Event("storage"));
  });
  await visitor.sees("hard-5x5-42");
  assert.equal(await visitor.link(), "#play=hard-5x5-42");
  await visitor.page.goBack();
  await visitor.sees("leetcode");
});

test("a bad link is explained, and its text stays text", async () => {
  const visitor = await Visitor.at(await open(), "play=<img src=x>%1Bc");
  await visitor.sees(/This link cannot be opened.*<img src=x>/);
  assert.equal(await visitor.page.locator("img").count(), 0);
});

test("codes give the dungeons of the catalogues", async () => {
  const visitor = await Visitor.at(await open(), "");
  const lines = (/** @type {string} */ name) => fixture(name).trim().split(/\r?\n/);
  const plain = lines("catalogue.txt").map((line) => line.split(/ +/));
  const twists = lines("twists.jsonl").map((line) => JSON.parse(line));
  for (const [code, rooms] of [
    ...plain,
    ...twists.map((it) => [it.code, JSON.stringify(it.dungeon)]),
  ]) {
    await visitor.page.evaluate((link) => (location.hash = link), `play=${code}`);
    await visitor.sees(code);
    // The editor's address is its whole grid.
    await visitor.presses("g Down Enter e");
    assert.equal(decodeURI(await visitor.link()), `#play=${rooms}`, code);
  }
});

test("a served page shows a QR code, and copies each daily's own line with its link", async () => {
  const context = await open({ ...PROJECTOR, permissions: ["clipboard-read", "clipboard-write"] });
  const visitor = await Visitor.at(context, "daily=map", served);
  await visitor.presses("q");
  await visitor.seesWhole(visitor.page.getByRole("img", { name: `${served}#daily=map` }));
  await visitor.presses("PageDown g Down Enter Enter Enter Up Enter g Down Enter Enter Down Enter");
  await visitor.button("Copy the result").click();
  await visitor.sees("Copied");
  const copied = await visitor.page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /^Dungeon daily map .* †\n.*#daily=map$/);
});

test("a grid that is too large for a link says so", async () => {
  const visitor = await Visitor.at(await open(), "", served);
  await visitor.pastes(JSON.stringify(Array(21).fill(Array(20).fill(-1))));
  await visitor.button("Play").click();
  for (const tool of ["Copy a link to this screen", "Show the link as a QR code"]) {
    await visitor.presses("Right");
    await visitor.chooses(tool);
    await visitor.sees("too large for a link");
  }
});
