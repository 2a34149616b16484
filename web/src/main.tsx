/** Loads the game, and draws a frame after whatever happens to it. */
import { render } from "preact";
import start, { apology } from "../dist/game/game";
import { announce } from "./announce";
import { element } from "./browser";
import { listen } from "./input";
import { Page, PageContext } from "./page";
import { Screen } from "./screen/screen";
import { runTool } from "./tools";

const LIGHT = matchMedia("(prefers-color-scheme: light)");

async function loadTheModule(): Promise<void> {
  const binary = atob(element("module").textContent ?? "");
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  await start({
    module_or_path: new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }),
  });
}

function draw(page: Page): void {
  const { frame, words } = page;
  document.documentElement.lang = frame.lang;
  document.documentElement.dataset.theme = frame.theme;
  document.documentElement.dataset.isLight = String(frame.theme === "contrast" || LIGHT.matches);
  document.title = frame.title ? `${frame.title} · ${words.game}` : words.game;
  render(
    <PageContext.Provider value={page}>
      <Screen />
    </PageContext.Provider>,
    element("game"),
  );
  announce(page);
  if (frame.tool) runTool(frame.tool, page);
}

function fail(error: unknown): void {
  element("failure").append(`\n\n${error}`);
  element("failure").hidden = false;
}

async function run(): Promise<void> {
  await loadTheModule();
  // The apology is fetched first, because after a panic the module can be asked nothing.
  element("failure").textContent = apology();

  const page = new Page(draw, fail);
  const catchUp = () => page.update((game) => game.refresh());
  const putWorkAway = () => page.update((game) => game.rest());
  const leave = () => page.browser.withoutWaiting(putWorkAway);
  listen(page);
  addEventListener("storage", catchUp);
  addEventListener("focus", catchUp);
  addEventListener("blur", putWorkAway);
  addEventListener("pagehide", leave);
  addEventListener("resize", () => page.update());
  LIGHT.addEventListener("change", () => page.update());
  document.addEventListener("visibilitychange", () => (document.hidden ? leave : catchUp)());
  page.update();
}

run().catch(fail);
