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
  await visitor.goes(-1);
  await visitor.sees("Campaign");
});

test("Back is one step, and Forward takes it back", async () => {
  const visitor = await Visitor.at(await open(), "");
  await visitor.presses("Enter n 4 ?");
  const texts = [];
  for (const seen of ["Your note", "Your guess", "Campaign"]) {
    texts.push(await visitor.text());
    await visitor.goes(-1);
    await visitor.sees(seen);
  }
  for (const text of texts.reverse()) {
    await visitor.goes(1);
    assert.equal(await visitor.text(), text);
  }

  // Esc, and a quick key after it, leave the history as the screens are.
  await visitor.presses("Escape Escape Escape Down Down Enter Enter");
  await visitor.sees("Level 1");
  await visitor.page.waitForFunction(() => location.hash.startsWith("#play="));
  await visitor.goes(-1);
  await visitor.sees("The gate");
});

test("Back asks before it throws an edit or a quiz away, however often it is pressed", async () => {
  for (const [link, keys, question, kept] of [
    ["", "Up Enter Down Enter - 4 1", "unsaved changes", "-41"],
    ["lesson=&chapter=quiz", "PageDown PageDown", "Leave the lesson?", "2/9"],
  ]) {
    const visitor = await Visitor.at(await open(), link);
    await visitor.presses(keys);
    for (let n = 0; n < 2; n++) {
      await visitor.goes(-1);
      await visitor.sees(question);
      await visitor.goes(-1);
      await visitor.sees(kept);
    }
  }
});

test("Back closes a QR code, cancels a change of room, and leaves a floor for its castle", async () => {
  const visitor = await Visitor.at(await open(), "lesson=&chapter=fill&step=3", served);
  const before = await visitor.text();
  for (const keys of ["q", "e 9"]) {
    await visitor.presses(keys);
    assert.notEqual(await visitor.text(), before);
    await visitor.goes(-1);
    assert.equal(await visitor.text(), before);
  }
  const saved = fixture("progress-v6.json").replace('"zh"', '"en"');
  await visitor.page.evaluate((json) => (localStorage["dungeon/progress.json"] = json), saved);
  const other = await Visitor.at(visitor.page.context(), "", served);
  await other.presses("Enter Enter");
  await other.sees("Floor 4");
  await other.goes(-1);
  await other.sees("Expedition, floor 4");
});

test("in a frame, going back never moves the course page", async () => {
  const page = await (await open()).newPage();
  await page.goto(`${served}course`);
  const visitor = new Visitor(page, page.frameLocator("iframe"));
  const entries = await page.evaluate(() => ((location.hash = "week-3"), history.length));
  await visitor.button("Help").click();
  await visitor.presses("Escape");
  await visitor.button("Back").click();
  await visitor.sees("Campaign");
  assert.deepEqual(await page.evaluate(() => [location.hash, history.length]), [
    "#week-3",
    entries,
  ]);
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

test("a reload gives the same screen, and scores nothing anew", async () => {
  for (const [link, keys] of [
    ["play=leetcode", "1 2"],
    ["play=leetcode", "n 4"],
    ["play=leetcode", "g Down Enter e - 4 1"],
    ["play=leetcode", "g Down Enter e p 7 Enter Right Right Down Down"],
    ["play=map-master-4x4-1", "Enter p 1 2 3 i"],
    ["lesson=&chapter=transfer&step=12", "1"],
    ["", "Up Enter Enter h a r d"],
    ["", "Up Up Up Enter Enter 3"],
  ]) {
    const visitor = await Visitor.at(await open(), link);
    await visitor.presses(keys);
    const state = () =>
      visitor.page.evaluate(() => [
        document.querySelector("main")?.innerText,
        document.querySelector("textarea")?.value,
        /"rounds": \d+/.exec(localStorage["dungeon/progress.json"])?.[0] ?? '"rounds": 0',
        location.hash,
      ]);
    await visitor.page.waitForTimeout(150);
    const before = await state();
    await visitor.page.reload();
    await visitor.screen.waitFor();
    assert.deepEqual(await state(), before, `${link} ${keys}`);
  }
});

test("after a reload, a large file is still the file that is saved", async () => {
  const visitor = await Visitor.at(await open(), "");
  const rooms = JSON.stringify(Array(25).fill(Array(25).fill(-1)));
  await visitor.presses("Up Enter Down Enter");
  await visitor.handsOver("Open a dungeon's file", "mine.json", rooms);
  await visitor.sees("mine.json");
  await visitor.page.reload();
  await visitor.sees("Minimum HP: 50");
  assert.equal((await visitor.downloads(() => visitor.presses("s"))).trim(), rooms);
});

test("a rated round has no address, and a screen with no link copies none", async () => {
  const visitor = await Visitor.at(await open(), "", served);
  await visitor.presses("Up Up Up Enter Enter");
  await visitor.sees("Rated round 1");
  assert.equal(await visitor.link(), "");
  await visitor.presses("Escape Escape Up Enter");
  await visitor.chooses("Copy a link to this screen");
  await visitor.sees("There is no link to this screen");
});

test("a daily begun before midnight keeps the streak after a reload", async () => {
  const context = await open({ ...PROJECTOR, timezoneId: "UTC" });
  await context.clock.setFixedTime("2027-01-04T23:59:00Z");
  const visitor = await Visitor.at(context, "daily=guess");
  await context.clock.setFixedTime("2027-01-05T00:01:00Z");
  await visitor.page.reload();
  await visitor.sees("2027-01-04");
  await visitor.presses(`9 9 Enter ${"Right Down ".repeat(6)}Enter`);
  await visitor.button(/^Daily/).press("Enter");
  assert.doesNotMatch(await visitor.button(/^Daily guess/).innerText(), /★/);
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
  await visitor.goes(-1);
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
  await visitor.presses(
    "PageDown Enter g Down Enter Enter Enter Enter g Down Enter Enter Up Enter",
  );
  await visitor.button("Share").click();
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
