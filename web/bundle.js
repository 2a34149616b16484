// Puts the module, the scripts, the styles and the licences into one page.
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

const MOST_BYTES_GZIPPED = 900_000;
const module = readFileSync("dist/game/game_bg.wasm");

/** @param {string} entry @returns {string} */
function bundled(entry) {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    legalComments: "none",
    define: { BUILD: JSON.stringify(hash("sha1", module)) },
  });
  return built.outputFiles[0].text;
}

/** Each bundled library's name, with its folder. @returns {[string, string][]} */
function libraries() {
  const cargo = (/** @type {string} */ words) =>
    execFileSync("cargo", words.split(" "), { cwd: "..", encoding: "utf8", maxBuffer: Infinity });
  const features = "--locked --no-default-features --features page";
  const target = "wasm32-unknown-unknown";
  const linked = cargo(
    `tree ${features} --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  /** @type {{name: string, version: string, source: string | null, manifest_path: string}[]} */
  const known = JSON.parse(
    cargo(`metadata ${features} --filter-platform ${target} --format-version 1`),
  ).packages;
  const crates = known.filter(
    (it) => it.source && `\n${linked}`.includes(`\n${it.name} v${it.version}`),
  );
  const packages = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);
  return [
    ...crates.map((it) => /** @type {[string, string]} */ ([it.name, dirname(it.manifest_path)])),
    ...packages.map((name) => /** @type {[string, string]} */ ([name, join("node_modules", name)])),
  ];
}

/** Libraries that share a text are listed over one copy of it. @returns {string} */
function licences() {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const [name, folder] of libraries()) {
    const all = readdirSync(folder).filter((file) =>
      /^(licen[cs]e|copying|copyright|notice)/i.test(file),
    );
    // Where there is a choice, the MIT licence is taken.
    const files = all.some((file) => /mit/i.test(file))
      ? all.filter((file) => !/apache/i.test(file))
      : all;
    if (files.length === 0) throw new Error(`${name} has no licence file`);
    for (const file of files) {
      const text = readFileSync(join(folder, file), "utf8").trim();
      users.set(text, [...(users.get(text) ?? []), name]);
    }
  }
  const rust =
    "Rust's standard library\n\nCopyright The Rust Project Contributors, under the MIT licence given below.";
  return [rust, ...[...users].map(([text, names]) => `${names.join(", ")}\n\n${text}`)].join(
    "\n\n----\n\n",
  );
}

// Zopfli writes ordinary gzip, a few percent smaller than zlib does.
const packed = await gzipAsync(module, { numiterations: 5 });

/** @type {Record<string, string>} */
const parts = {
  STYLE: bundled("src/styles/page.css"),
  // A page opened from disk can fetch nothing, so the module travels inside it.
  MODULE: Buffer.from(packed).toString("base64"),
  SCRIPT: bundled("src/main.tsx"),
  LICENCES: licences().replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const template = readFileSync("src/page.html", "utf8");
const page = template.replace(/\/\* ([A-Z]+) \*\//g, (_, name) => parts[name]);
const [bytes, gzipped] = [Buffer.byteLength(page), gzipSync(page).length];
if (gzipped > MOST_BYTES_GZIPPED) throw new Error(`too large: ${bytes} bytes, ${gzipped} gzipped`);
writeFileSync("dist/dungeon.html", page);
console.log(`web/dist/dungeon.html: ${bytes} bytes, ${gzipped} gzipped`);
