/** Real buttons for the keys that work now. Each keeps its place, so that a thumb can learn it. */
import { button, element } from "./dom";
import type { Keys } from "./frame";

const DIGITS = [..."1234567890"];
const FIXED: [key: string, face: string][] = [
  ["Esc", "Esc"],
  ["Tab", "Tab"],
  ["Backspace", "⌫"],
  ["Enter", "Enter"],
  ["Left", "←"],
  ["Up", "↑"],
  ["Down", "↓"],
  ["Right", "→"],
];
/** The rest are in the Tab menu. */
const MOST_LABELLED = 6;
/** These only hurry what other buttons do. */
const LEFT_OUT = ["Home", "End", "Delete", "q"];

export class Keypad {
  #buttons = new Map<string, HTMLButtonElement>();
  #labelled = "";

  constructor(
    private press: (key: string) => void,
    type: (text: string) => void,
  ) {
    for (const digit of DIGITS) element("digits").append(this.#add(digit, digit));
    for (const [key, face] of FIXED) element("fixed").append(this.#add(key, face));

    // A phone's keyboard sends text, not keys. An input method's is passed on once it is settled.
    const field = element<HTMLInputElement>("typing");
    const passOn = (event: Event) => {
      if ((event as InputEvent).isComposing) return;
      type(field.value);
      field.value = "";
    };
    field.addEventListener("input", passOn);
    field.addEventListener("compositionend", passOn);
    element("keypad").hidden = !matchMedia("(pointer: coarse)").matches;
  }

  show({ keys, labelled, isTyping }: Keys): void {
    for (const [key, made] of this.#buttons) made.disabled = !keys.includes(key);
    element("digits").hidden = isTyping;
    element("typing").hidden = !isTyping;

    const own = labelled.filter(
      ([key]) => !this.#buttons.has(key) && !LEFT_OUT.includes(key) && !key.startsWith("Control"),
    );
    // Where numbers are typed, the minus sign must not be among those that do not fit.
    if (keys.includes("0"))
      own.sort(([one], [other]) => Number(other === "-") - Number(one === "-"));
    const shown = own.slice(0, MOST_LABELLED);
    if (JSON.stringify(shown) === this.#labelled) return;
    this.#labelled = JSON.stringify(shown);
    element("labelled").replaceChildren(
      ...shown.map(([key, label]) => button(label, () => this.press(key))),
    );
  }

  #add(key: string, face: string): HTMLButtonElement {
    const made = button(face, () => this.press(key));
    made.setAttribute("aria-label", key);
    made.classList.toggle("word", face.length > 1);
    this.#buttons.set(key, made);
    return made;
  }
}
