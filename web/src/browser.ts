/** What the game's host, in src/page/browser.rs, needs of the browser. */

// Other pages may share this storage: all files on a disk do, and all pages of a course's site.
const PREFIX = "dungeon/";
const SEEDS = 100_000;

export const IS_SERVED = location.protocol.startsWith("http");

/** The element with this id, which page.html is known to have. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export class Browser {
  /** Shows a file's text, where its download may be dropped without a word. */
  readonly #offerText: (text: string) => void;
  #hasAskedToPersist = false;
  /** How to give up each lock that this tab holds. */
  #releases = new Map<string, () => void>();
  #heldElsewhere = new Set<string | undefined>();

  constructor(offerText: (text: string) => void) {
    this.#offerText = offerText;
    // The game cannot wait for an answer, so the question is asked before the user can act.
    addEventListener("focus", () => this.#lookAtTheLocks());
    addEventListener("storage", () => this.#lookAtTheLocks());
    this.#lookAtTheLocks();
  }

  /** By the local clock, as in a terminal. */
  today(): string {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  seed(): number {
    return Math.floor(Math.random() * SEEDS);
  }

  load(name: string): string | null {
    return localStorage.getItem(PREFIX + name);
  }

  store(name: string, text: string): void {
    localStorage.setItem(PREFIX + name, text);
    if (this.#hasAskedToPersist) return;
    // Otherwise a browser may clear the storage of a site that has not been visited for a while.
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  remove(name: string): void {
    localStorage.removeItem(PREFIX + name);
  }

  /** Those that were damaged, or replaced by an import. */
  olderSaveFiles(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}progress.`));
      return keys
        .map((key) => key.slice(PREFIX.length))
        .filter((name) => name !== "progress.json")
        .sort();
    } catch {
      return [];
    }
  }

  claim(name: string): boolean {
    if (this.#releases.has(name) || this.#heldElsewhere.has(PREFIX + name)) return false;
    const released = new Promise<void>((release) => this.#releases.set(name, release));
    // Where there are no locks, another tab is merely offered this one's draft.
    navigator.locks?.request(PREFIX + name, () => released).catch(() => {});
    return true;
  }

  release(name: string): void {
    this.#releases.get(name)?.();
    this.#releases.delete(name);
  }

  download(name: string, text: string): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    if (window.top !== window) this.#offerText(text);
  }

  #lookAtTheLocks(): void {
    navigator.locks
      ?.query()
      .then(({ held = [] }) => {
        const own = [...this.#releases.keys()].map((name) => PREFIX + name);
        this.#heldElsewhere = new Set(
          held.map((lock) => lock.name).filter((name) => !own.includes(name ?? "")),
        );
      })
      .catch(() => {});
  }
}
