/** What the game's host, in src/page/browser.rs, needs of the browser. */

// Other pages may share this storage: all files on a disk do, and all pages of a course's site.
const PREFIX = "dungeon/";
const SEEDS = 100_000;
const SAVE_LOCK = "progress.lock";
/** A tab keeps the lock this long, since what it has stored takes a moment to reach other tabs. */
const LOCK_MILLIS = 20;

export const IS_SERVED = location.protocol.startsWith("http");
export const IS_IN_A_FRAME = window.top !== window;

/** The element with this id, which page.html is known to have. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export class Browser {
  /** The text of the last file, whose download may have been dropped without a word. */
  lastDownload = "";
  /** Has the game save again, once this tab has the lock. */
  readonly #save: () => void;
  #maySave = false;
  #isWaitingToSave = false;
  #hasAskedToPersist = false;
  /** How to give up each lock that this tab holds. */
  #releases = new Map<string, () => void>();
  #heldElsewhere = new Set<string | undefined>();

  constructor(save: () => void) {
    this.#save = save;
    // The game cannot wait for an answer, so the locks are looked at before the user can act.
    addEventListener("focus", () => this.#lookAtTheLocks());
    addEventListener("storage", () => this.#lookAtTheLocks());
    this.#lookAtTheLocks();
  }

  /** The date by the local clock, as in a terminal. */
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

  store(name: string, text: string | undefined): void {
    if (text === undefined) return localStorage.removeItem(PREFIX + name);
    localStorage.setItem(PREFIX + name, text);
    if (this.#hasAskedToPersist) return;
    // Otherwise a browser may clear the storage of a site that has not been visited for a while.
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  /** The save files that were damaged, or replaced by an import. */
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

  /** Runs `action` when no other tab is saving. */
  async withTheLock(action: () => void): Promise<void> {
    try {
      await navigator.locks.request(PREFIX + SAVE_LOCK, () => {
        this.withoutWaiting(action);
        return new Promise((release) => setTimeout(release, LOCK_MILLIS));
      });
    } catch {
      // A page that is served without HTTPS, or a frame with no storage, has no locks.
      this.withoutWaiting(action);
    }
  }

  /** A page that is opening or closing cannot wait for the lock. */
  withoutWaiting<T>(action: () => T): T {
    this.#maySave = true;
    const result = action();
    this.#maySave = false;
    return result;
  }

  #claimTheSaveLock(): boolean {
    if (this.#maySave || !navigator.locks) return true;
    if (this.#isWaitingToSave) return false;
    this.#isWaitingToSave = true;
    void this.withTheLock(() => {
      this.#isWaitingToSave = false;
      this.#save();
    });
    return false;
  }

  claim(name: string): boolean {
    if (name === SAVE_LOCK) return this.#claimTheSaveLock();
    if (this.#releases.has(name) || this.#heldElsewhere.has(PREFIX + name)) return false;
    const released = new Promise<void>((release) => this.#releases.set(name, release));
    // Where there are no locks, another tab is merely offered this tab's draft.
    navigator.locks?.request(PREFIX + name, () => released).catch(() => {});
    return true;
  }

  release(name: string): void {
    this.#releases.get(name)?.();
    this.#releases.delete(name);
  }

  download(name: string, text: string, isLive = true): void {
    this.lastDownload = text;
    if (!isLive) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
