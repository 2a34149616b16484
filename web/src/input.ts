/** The events of the whole window: keys, pastes, dropped files, and taps that come too soon. */
import type { Page } from "./page";
import { openFile } from "./tools";

const DOUBLE_TAP_MILLIS = 450;
const DOUBLE_TAP_PIXELS = 32;

/** Whether the user is moving through the page's elements, as Shift-Tab begins to do. */
let isTabbing = false;

export function listen(page: Page): void {
  addEventListener("keydown", (event) => onKey(event, page));
  addEventListener("pointerdown", () => (isTabbing = false));
  // A button that is clicked must not keep the keyboard's focus.
  addEventListener("mousedown", (event) => {
    if (!isIn(event, "button")) return;
    event.preventDefault();
    // In an iframe, the window must take the focus to get any keys.
    focus();
  });
  ignoreDoubleTaps(page);

  addEventListener("paste", (event) => {
    if (isIn(event, "input, textarea")) return;
    page.act((game) => game.paste(event.clipboardData?.getData("text") ?? ""));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) openFile(file, page);
    else page.act((game) => game.paste(event.dataTransfer?.getData("text") ?? ""));
  });
}

function onKey(event: KeyboardEvent, page: Page): void {
  if (!isIn(event, "input, textarea")) page.hasKeys = true;
  if (page.message) {
    // A clicker has no other way of closing a QR code.
    const closes = page.message.picture && ["q", "PageDown", "PageUp"].includes(event.key);
    if (closes) page.tell(null);
    return;
  }
  isTabbing ||= event.key === "Tab" && event.shiftKey;
  if (belongsToTheBrowser(event, page)) return;
  page.act((game) => {
    if (!game.press(event.key.replace("Arrow", "").replace("Escape", "Esc"))) return;
    event.preventDefault();
    isTabbing = false;
  });
}

function belongsToTheBrowser(event: KeyboardEvent, page: Page): boolean {
  const { key, target } = event;
  // AltGr types brackets on many keyboards, and counts as Ctrl and Alt on Windows.
  const isHeld = event.ctrlKey || event.metaKey || event.altKey;
  if ((isHeld && !event.getModifierState("AltGraph")) || event.isComposing) return true;
  if (key === "Tab") return isTabbing;
  if (key === "Escape") return false;
  if (target instanceof HTMLInputElement) return key !== "Enter";
  if (target instanceof HTMLTextAreaElement) {
    // A phone has no Shift-Enter, so its Enter begins the next row of a grid.
    if (key === "Enter") return event.shiftKey || !page.hasKeys;
    return !["ArrowUp", "ArrowDown"].includes(key) || target.value.includes("\n");
  }
  if (isIn(event, "button"))
    return ["Enter", " "].includes(key) && !isIn(event, "dialog:not([open])");
  return isTabbing && isIn(event, ".panel, .caption") && /^(Arrow|Page)/.test(key);
}

/** The second half of a double tap is dropped, unless both fall on one button that repeats. */
function ignoreDoubleTaps(page: Page): void {
  let last = { time: -Infinity, x: 0, y: 0, repeating: "" };
  const check = (event: MouseEvent) => {
    // A click that was made by a key has no count.
    if (event.detail === 0) return;
    const button = event.target instanceof Element && event.target.closest("[data-repeats=true]");
    const repeating = button ? `${page.frame.screen} ${button.parentElement?.className}` : "";
    const tap = { time: event.timeStamp, x: event.x, y: event.y, repeating };
    const isSoon = tap.time - last.time < DOUBLE_TAP_MILLIS;
    const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PIXELS;
    const isMeant = repeating !== "" && repeating === last.repeating;
    if (isSoon && isNear && !isMeant) event.stopPropagation();
    else last = tap;
  };
  addEventListener("click", check, { capture: true });
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
