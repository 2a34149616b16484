// The page's modules import each other in no circle, not even for their types.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

test("the imports form no circle", () => {
  const imports = new Map();
  for (const file of readdirSync(SOURCE, { recursive: true, encoding: "utf8" })) {
    if (!/\.tsx?$/.test(file)) continue;
    const paths = readFileSync(join(SOURCE, file), "utf8").matchAll(/ from "(\.[^"]+)"/g);
    const modules = [...paths].map(([, path]) => join(dirname(file), path));
    imports.set(file.replace(/\.tsx?$/, ""), modules);
  }
  assert.ok(imports.get("main").includes("page"));
  // Take away whatever imports nothing that is left. Circles, and what leads to them, remain.
  for (let rounds = imports.size; rounds > 0; rounds--) {
    for (const [module, others] of imports) {
      if (!others.some((/** @type {string} */ other) => imports.has(other))) imports.delete(module);
    }
  }
  assert.deepEqual([...imports.keys()], []);
});
