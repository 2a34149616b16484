// The main paths in a browser that Playwright cannot drive, through its WebDriver:
//   node tests/other-browsers.js geckodriver
//   xvfb-run node tests/other-browsers.js WebKitWebDriver
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "./visitor.js";

const PORT = 4517;
const [command, picture] = process.argv.slice(2);
const served = await serve();
const driver = spawn(command, [`--port=${PORT}`], { env: { ...process.env, MOZ_HEADLESS: "1" } });
process.on("exit", () => driver.kill());
let session = `http://127.0.0.1:${PORT}/session`;

/** @param {string} path @param {object} [body] */
async function ask(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(session + path, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert(response.ok, JSON.stringify(value));
  return value;
}

/** Tries for some seconds. @template T @param {() => Promise<T>} attempt @returns {Promise<T>} */
async function soon(attempt, triesLeft = 50) {
  return attempt().catch(async (error) => {
    if (triesLeft === 0) throw error;
    await pause(200);
    return soon(attempt, triesLeft - 1);
  });
}

/** @param {string} xpath */
async function find(xpath) {
  return `/element/${Object.values(await ask("/element", { using: "xpath", value: xpath }))[0]}`;
}

/** @param {RegExp} words */
function sees(words) {
  return soon(async () =>
    assert.match(
      await ask("/execute/sync", {
        script: "return document.querySelector('main').innerText",
        args: [],
      }),
      words,
    ),
  );
}

/** @param {string[]} names of buttons or rooms */
async function clicks(...names) {
  for (const name of names) {
    const named = `(not(self::dialog) and starts-with(@aria-label, "${name}")) or self::button[starts-with(., "${name}")]`;
    await pause(500);
    await ask(`${await soon(() => find(`//main//*[${named}]`))}/click`, {});
  }
}

/** @param {string} keys WebDriver's characters for them */
function presses(keys) {
  const actions = [...keys].flatMap((value) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value })),
  );
  return ask("/actions", { actions: [{ type: "key", id: "keys", actions }] });
}

const started = await soon(() => ask("", { capabilities: {} }));
session += `/${started.sessionId}`;
try {
  await ask("/url", { url: `${served}#play=leetcode` });
  await clicks("7", "Set out", "→ right", "row 0, column 2", "↓ down", "↓ down");
  await sees(/★★★/);
  await ask("/refresh", {});
  await sees(/★★★/);
  await clicks("Lesson", "Next");
  await sees(/2\/11/);
  await presses("z");
  await sees(/先试着从起点填一张表/);
  if (picture) writeFileSync(picture, await ask("/screenshot"), "base64");
  await presses("z");
  await clicks("Help");
  await ask("/back", {});
  await sees(/^(?![^]*Close)/);
  await ask("/forward", {});
  await sees(/Close/);
  await clicks("Close", "Back", "Leave");
  await sees(/★★★/);
  await ask("/url", { url: `${served}#play=loose-leaves` });
  await clicks("-3", "Pencil", "-4");
  await ask("/refresh", {});
  await sees(/-4\?/);
  await clicks("Pencil off", "+2", "-4");
  await sees(/Map mended/);
  await clicks("Menu", "Edit", "9");
  await ask("/refresh", {});
  await sees(/unsaved/);
  const saved = await ask("/execute/sync", {
    script: "return localStorage['dungeon/progress.json']",
    args: [],
  });
  assert.equal(JSON.parse(saved).records.rounds, 2);
  console.log(`${started.capabilities.browserName} ${started.capabilities.browserVersion}: passed`);
} finally {
  await ask("", undefined, "DELETE");
  driver.kill();
}
