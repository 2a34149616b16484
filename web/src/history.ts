/** Keeps the browser's history in step with the game's stack of screens: one entry for each. */
import type { Game } from "../dist/game/game";
import type { Frame } from "./frame";

/** A frame may be forbidden to go back, and is then never told so. */
const LONGEST_WAIT_MILLIS = 500;

interface Entry {
  /** Entries with another mark were made before a reload, or before a link was followed. */
  visit: number;
  depth: number;
  bookmark: string;
}

export class History {
  readonly #game: Game;
  readonly #onChange: () => void;
  #entry: Entry = { visit: 0, depth: 1, bookmark: "" };
  /** The depth of this visit's first entry. Going back from there would leave the visit. */
  #firstDepth = 1;
  /** The address and its entry, as they were when last read or written. */
  #seen: string | null = null;
  /** Set while the browser is going back because the game has. */
  #wait: number | null = null;

  constructor(game: Game, onChange: () => void) {
    this.#game = game;
    this.#onChange = onChange;
    addEventListener("popstate", () => (this.#wait === null ? onChange() : this.#stopWaiting()));
    addEventListener("hashchange", onChange);
  }

  /** Obeys Back, Forward or a new address. A frame may come before the event that announces one. */
  followTheVisitor(): void {
    if (this.#wait !== null || current() === this.#seen) return;
    const isFirstLoad = this.#seen === null && history.state === null;
    const entry: Entry | null = history.state;
    this.#seen = current();
    if (entry?.visit === this.#entry.visit && this.#game.goToDepth(entry.depth)) {
      this.#entry = entry;
      return;
    }
    this.#game.follow(location.hash.slice(1), entry?.bookmark ?? "");
    // A first link gets an entry for the home screen under it, for Back to go to.
    this.#firstDepth = isFirstLoad ? 1 : this.#game.depth();
    this.#entry = { visit: Math.random(), depth: this.#firstDepth, bookmark: "" };
    if (isFirstLoad && this.#game.depth() > 1) this.#write("replaceState", "");
  }

  show({ depth, link, bookmark }: Frame): void {
    if (this.#wait !== null) return;
    const before = this.#entry.depth;
    const stepsBack = before - Math.max(depth, this.#firstDepth);
    this.#entry = { ...this.#entry, depth, bookmark };
    this.#firstDepth = Math.min(this.#firstDepth, depth);
    if (stepsBack > 0) {
      this.#wait = window.setTimeout(() => this.#stopWaiting(), LONGEST_WAIT_MILLIS);
      history.go(-stepsBack);
    } else if (depth > before) {
      this.#write("pushState", link);
    } else if (current() !== described(link, this.#entry)) {
      this.#write("replaceState", link);
    }
  }

  #stopWaiting(): void {
    clearTimeout(this.#wait ?? 0);
    this.#wait = null;
    this.#seen = current();
    this.#onChange();
  }

  #write(how: "pushState" | "replaceState", link: string): void {
    try {
      history[how](this.#entry, "", addressOf(link));
    } catch {
      // Some frames have no address of their own, and Safari limits how often it may change.
      this.#firstDepth = this.#entry.depth;
    }
    this.#seen = current();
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
