// Loads a file and, given the name of a function in it, calls that on each case.
"use strict";
const fs = require("node:fs");

const MILLISECONDS_OF_PATIENCE = 60_000;
const [file = "", name = ""] = process.argv.splice(2);

/** @typedef {(rooms: number[][]) => unknown} Solve */

/** @returns {Promise<Solve>} */
async function load() {
  const exported = await import(`./${file}`);
  // The judge has added a line to the file, which puts the function or its class here.
  const declared = Reflect.get(globalThis, "declared");
  if (declared?.prototype?.[name]) return (rooms) => new declared()[name](rooms);
  if (declared?.[name]) return (rooms) => declared[name](rooms);
  const solve = declared || exported.default?.[name] || exported.default;
  if (typeof solve !== "function") throw new TypeError(`${name} is not a function`);
  return solve;
}

/** @param {number} number */
function awaitCase(number) {
  const path = `talk-${number}.in`;
  const neverChanged = new Int32Array(new SharedArrayBuffer(4));
  for (let waited = 0; !fs.existsSync(path); waited++) {
    if (waited > MILLISECONDS_OF_PATIENCE) process.exit();
    Atomics.wait(neverChanged, 0, 0, 1);
  }
  const [, ...rows] = fs.readFileSync(path, "ascii").trim().split("\n");
  return rows.map((row) => row.split(" ").map(Number));
}

/** @param {number} number @param {string} answer */
function reply(number, answer) {
  fs.writeFileSync(`talk-${number}.out`, `${answer.slice(0, 200)}\n`);
}

/** @param {unknown} error */
function printError(error) {
  fs.writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
}

/** @param {Solve} solve */
async function serve(solve) {
  reply(0, "ready");
  for (let number = 1; ; number++) {
    const rooms = awaitCase(number);
    try {
      const answer = await solve(rooms);
      reply(number, typeof answer === "object" ? JSON.stringify(answer) : String(answer));
    } catch (error) {
      printError(error);
      reply(number, "!");
    }
  }
}

load().then(serve, (error) => {
  printError(error);
  process.exit(1);
});
