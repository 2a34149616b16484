// Checks submitted.js or, given a function's name and perhaps its class, calls it on each case.
"use strict";
const fs = require("node:fs");
const vm = require("node:vm");

const FILE = "submitted.js";
const MILLISECONDS_OF_PATIENCE = 60_000;
const [functionName, className] = process.argv.slice(2);

/** @typedef {(rooms: number[][]) => unknown} Solve */

function compiled() {
  const text = fs.readFileSync(FILE, "utf8");
  const plain = text.replace(/^export (default |\{[^}]*\};?)?/gm, "");
  return new vm.Script(plain, { filename: FILE });
}

/** @returns {Solve} */
function load() {
  const theirModule = { exports: /** @type {any} */ ({}) };
  Object.assign(globalThis, { require, module: theirModule, exports: theirModule.exports });
  compiled().runInThisContext();
  if (className) {
    const Class = vm.runInThisContext(className);
    return (rooms) => (Class[functionName] ? Class : new Class())[functionName](rooms);
  }
  const declared = vm.runInThisContext(`typeof ${functionName} === "function" && ${functionName}`);
  const solve = declared || theirModule.exports[functionName] || theirModule.exports;
  if (typeof solve !== "function") throw new TypeError(`${functionName} is not a function`);
  return solve;
}

/** @param {number} number */
function awaitCase(number) {
  const path = `talk/${number}.in`;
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
  fs.writeFileSync(`talk/${number}.out`, `${answer.slice(0, 200)}\n`);
}

/** @param {unknown} error */
function printError(error) {
  fs.writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
}

/** @param {Solve} solve */
function serve(solve) {
  reply(0, "ready");
  for (let number = 1; ; number++) {
    const rooms = awaitCase(number);
    try {
      const answer = solve(rooms);
      reply(number, typeof answer === "object" ? JSON.stringify(answer) : String(answer));
    } catch (error) {
      printError(error);
      reply(number, "!");
    }
  }
}

try {
  if (functionName) serve(load());
  else compiled();
} catch (error) {
  printError(error);
  process.exit(1);
}
