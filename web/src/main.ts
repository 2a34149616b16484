/** Starts the game, and shows a frame after whatever happens to it. */
import start, { Game, apology } from "../dist/game/game";
import { Address } from "./address";
import { Browser } from "./browser";
import { Display } from "./display";
import { element } from "./dom";
import type { Frame } from "./frame";
import { type Act, listen } from "./input";
import { Keypad } from "./keypad";
import { Tools } from "./tools";

/** The game puts unsaved work away after a second's pause. */
const PAUSE_MILLIS = 1100;

async function loadTheModule(): Promise<void> {
  const binary = atob(element("module").textContent ?? "");
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) packed[at] = binary.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await start({
    module_or_path: new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }),
  });
}

async function run(): Promise<void> {
  const loaded = loadTheModule();
  const keypad = new Keypad(
    (key) => act((game) => game.press(key)),
    (text) => act((game) => game.paste(text)),
  );
  const display = new Display(element("stage"), element("screen"));
  await loaded;
  // Asked for now, because after a panic the module can be asked nothing.
  element("failure").textContent = apology();

  const browser = new Browser();
  const isAnimated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const game = new Game(
    browser,
    navigator.language,
    location.protocol.startsWith("http"),
    isAnimated,
  );
  const address = new Address();
  let lang = "";
  let wake = 0;
  let pause = 0;

  function draw(): void {
    const frame: Frame = JSON.parse(game.frame(...display.size));
    display.write(frame.codes);
    if (element("words").textContent !== frame.text) element("words").textContent = frame.text;
    if (frame.lang !== lang) {
      lang = document.documentElement.lang = frame.lang;
      tools.relabel(JSON.parse(game.labels()));
    }
    address.show(frame.link);
    keypad.show(frame.keypad);
    tools.show(frame);
    clearTimeout(wake);
    if (frame.wakeTime !== null)
      wake = window.setTimeout(guarded, frame.wakeTime - performance.now());
  }

  function guarded(action?: (game: Game) => void): void {
    if (!element("failure").hidden) return;
    try {
      game.setTime(performance.now());
      // A frame may come before `hashchange`, and must not write over the new address.
      const link = address.takeChange();
      if (link !== null) game.follow(link);
      action?.(game);
      draw();
    } catch (error) {
      fail(error);
    }
  }

  const act: Act = (action) => {
    guarded(action);
    clearTimeout(pause);
    pause = window.setTimeout(guarded, PAUSE_MILLIS);
  };

  const tools = new Tools(act, display, browser);
  const catchUp = () => act(() => {});
  listen(act, display);
  addEventListener("hashchange", catchUp);
  addEventListener("storage", () => guarded((game) => game.refresh()));
  addEventListener("pagehide", () => guarded((game) => game.rest()));
  document.addEventListener("visibilitychange", () => guarded((game) => game.rest()));
  display.onChange = () => guarded(() => display.fit());
  display.fit();
  catchUp();
  new ResizeObserver(display.onChange).observe(element("stage"));
}

function fail(error: unknown): void {
  element("failure").append(`\n\n${error}`);
  element("failure").hidden = false;
}

run().catch(fail);
