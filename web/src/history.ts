/** Keeps one entry in the browser's history for each step that the game can go back. */
import { IS_IN_A_FRAME } from "./browser";

/** A browser forgets its oldest entries, and does not say so when asked to go back to one. */
const LONGEST_WAIT_MILLIS = 500;

interface Entry {
  /** The name of this tab's recording. */
  visit: string;
  depth: number;
}

/** What the history asks of the page. */
export interface Steps {
  depth(): number;
  back(): void;
  /** Returns whether there was a step to go forward to. */
  forward(): boolean;
  follow(link: string): void;
}

export class History {
  readonly visit: string = history.state?.visit ?? Math.random().toString(36);
  readonly #onChange: () => void;
  /** The depth of the entry that the browser is at. */
  #depth: number = history.state?.depth ?? 0;
  /** The address and its entry, as they were when last read or written. */
  #seen = current();
  /** Set while the browser is going back because the game has. */
  #wait: number | null = null;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    addEventListener("popstate", () => (this.#wait === null ? onChange() : this.#stopWaiting()));
    addEventListener("hashchange", onChange);
  }

  /** Obeys Back, Forward or a new address. A frame may come before the event that announces one. */
  followTheVisitor(steps: Steps): void {
    if (this.#wait !== null || current() === this.#seen) return;
    const entry: Entry | null = history.state;
    this.#seen = current();
    this.#depth = entry?.depth ?? this.#depth + 1;
    if (entry && IS_IN_A_FRAME) return;
    if (!entry && location.hash) return steps.follow(location.hash.slice(1));

    const wanted = entry?.depth ?? 0;
    while (steps.depth() < wanted && steps.forward());
    // Going back stops at a question, such as whether to leave unsaved work.
    for (let before = Infinity; wanted < steps.depth() && steps.depth() < before; steps.back()) {
      before = steps.depth();
    }
  }

  show(depth: number, link: string): void {
    if (this.#wait !== null) return;
    // An iframe shares its history with the course page around it, so the game adds no entries.
    if (IS_IN_A_FRAME) this.#depth = depth;
    if (depth < this.#depth) {
      this.#wait = window.setTimeout(() => this.#stopWaiting(), LONGEST_WAIT_MILLIS);
      history.go(depth - this.#depth);
      this.#depth = depth;
      return;
    }
    if (history.state === null && depth > this.#depth) this.#write("replaceState", this.#depth, "");
    while (this.#depth < depth && this.#write("pushState", this.#depth + 1, link)) this.#depth++;
    const entry = { visit: this.visit, depth: IS_IN_A_FRAME ? 0 : this.#depth };
    if (current() !== described(link, entry)) this.#write("replaceState", entry.depth, link);
  }

  #stopWaiting(): void {
    clearTimeout(this.#wait ?? 0);
    this.#wait = null;
    this.#seen = current();
    this.#onChange();
  }

  /** Writing can fail: some iframes have no address, and Safari limits how often one changes. */
  #write(how: "pushState" | "replaceState", depth: number, link: string): boolean {
    try {
      history[how]({ visit: this.visit, depth }, "", addressOf(link));
    } catch {
      return false;
    }
    this.#seen = current();
    return true;
  }
}

export function addressOf(link: string): string {
  return location.href.split("#")[0] + (link && `#${link}`);
}

function current(): string {
  return described(location.hash.slice(1), history.state);
}

function described(link: string, entry: Entry | null): string {
  return JSON.stringify([link, entry]);
}
