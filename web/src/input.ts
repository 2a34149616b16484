/** From the browser's events to the game's. */
import { type Game, mostBytes } from "../dist/game/game";
import type { Display } from "./display";
import { element } from "./dom";

/** Does something to the game, and then shows the result. */
export type Act = (action: (game: Game) => void) => void;

/** So much scrolling, in pixels, is one step. */
const WHEEL_STEP = 50;

export function listen(act: Act, display: Display): void {
  addEventListener("keydown", (event) => {
    if (belongsToTheBrowser(event)) return;
    act((game) => {
      if (game.press(event.key.replace("Arrow", "").replace("Escape", "Esc")))
        event.preventDefault();
    });
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    act((game) => game.paste(event.clipboardData?.getData("text") ?? ""));
  });
  element("stage").addEventListener("click", (event) => {
    // In a frame, this is what brings the keys here.
    focus();
    const cell = display.cellAt(event.clientX, event.clientY);
    if (cell) act((game) => game.click(...cell));
  });

  let scrolled = 0;
  element("stage").addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return;
      scrolled += event.deltaY;
      if (Math.abs(scrolled) < WHEEL_STEP) return;
      act((game) => game.scroll(scrolled > 0));
      scrolled = 0;
    },
    { passive: true },
  );

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return act((game) => game.paste(event.dataTransfer?.getData("text") ?? ""));
    const bytes = await bytesOf(file);
    act((game) => game.open(file.name, bytes));
  });
  // A button that is clicked must not keep the keys.
  for (const id of ["tools", "digits", "fixed", "labelled"]) {
    element(id).addEventListener("mousedown", (event) => event.preventDefault());
  }
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes() + 1).arrayBuffer());
}

function belongsToTheBrowser(event: KeyboardEvent): boolean {
  // AltGr types brackets on many keyboards, and counts as Ctrl and Alt on Windows.
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  // A dialog's button keeps the focus for a moment after the dialog has closed.
  const isOnAButton = event.target instanceof HTMLButtonElement && !event.target.closest("dialog");
  // Shift-Tab leads to the page's buttons, and there Tab, Enter and Space do what they always do.
  const isForAButton = isOnAButton && ["Tab", "Enter", " "].includes(event.key);
  const isText = event.target instanceof HTMLInputElement && event.key.length === 1;
  const isLeaving = event.key === "Tab" && event.shiftKey;
  return (
    isShortcut ||
    isForAButton ||
    isText ||
    isLeaving ||
    event.isComposing ||
    document.querySelector("dialog[open]") !== null
  );
}
