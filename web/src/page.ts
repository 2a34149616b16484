/** The game, and what the page keeps beside it. Whatever happens goes through `act`. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Game } from "../dist/game/game";
import { Browser, IS_SERVED } from "./browser";
import type { Frame, Sight, Words } from "./frame";
import { History, type Steps } from "./history";
import { keepTheRecording, loadTheRecording } from "./recording";

/** The game puts unsaved work away after a second's pause. */
const PAUSE_MILLIS = 1100;

/** A dialog of the page's own, which the game knows nothing of. */
export interface Message {
  words: string;
  /** Text that the user can select and copy. */
  text?: string;
  /** The address of a QR code's picture. */
  picture?: string;
  choices?: { label: string; isRisky: boolean; choose: () => void }[];
}

export class Page {
  readonly browser = new Browser(() => this.update((game) => game.save()));
  readonly #history = new History(() => this.update());
  readonly #game: Game;
  readonly #draw: (page: Page) => void;
  readonly #fail: (error: unknown) => void;
  #pause = 0;
  #alarm = 0;
  #hasFailed = false;

  frame!: Frame;
  words!: Words;
  message: Message | null = null;
  /** A notice of the page's own. It stays until the user does something. */
  notice: string | null = null;
  /** Keys are named only to someone who has a keyboard. */
  hasKeys = matchMedia("(hover: hover) and (pointer: fine)").matches;

  constructor(draw: (page: Page) => void, fail: (error: unknown) => void) {
    this.#draw = draw;
    this.#fail = fail;
    const recording = loadTheRecording(this.#history.visit);
    const hasFullScreen = !!document.fullscreenEnabled;
    this.#game = this.browser.withoutWaiting(
      () => new Game(this.browser, navigator.language, IS_SERVED, hasFullScreen, recording),
    );
    if (!this.#game.isRestored()) this.#game.follow(location.hash.slice(1));
  }

  /** The page's own message counts as one more step. */
  readonly steps: Steps = {
    depth: () => this.#game.depth() + (this.message ? 1 : 0),
    back: () => {
      if (!this.message) this.#game.press("Esc");
      this.message = null;
    },
    forward: () => this.#game.goForward(),
    follow: (link) => {
      this.message = null;
      this.#game.follow(link);
    },
  };

  /** Does what the user asked for, and shows the result. */
  act(action: (game: Game) => unknown): void {
    this.notice = null;
    this.update(action);
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.update(), PAUSE_MILLIS);
  }

  update(action?: (game: Game) => unknown): void {
    if (this.#hasFailed) return;
    try {
      this.#game.setTime(performance.now());
      this.#history.followTheVisitor(this.steps);
      action?.(this.#game);
      this.#show(JSON.parse(this.#game.frame()));
    } catch (error) {
      this.#hasFailed = true;
      this.#fail(error);
    }
  }

  /** Opens a message or, with `null`, closes it. Drawing waits, since the game may be calling. */
  tell(message: Message | null): void {
    this.message = message;
    queueMicrotask(() => this.update());
  }

  notify(notice: string): void {
    this.notice = notice;
    queueMicrotask(() => this.update());
  }

  rooms(isTwin: boolean, top: number, left: number, rows: number, cols: number): Sight {
    return JSON.parse(this.#game.rooms(isTwin, top, left, rows, cols));
  }

  #show(frame: Frame): void {
    if (frame.lang !== this.frame?.lang) this.words = JSON.parse(this.#game.words());
    this.frame = frame;
    keepTheRecording(this.#history.visit, this.#game.recording());
    this.#history.show(this.steps.depth(), frame.link);
    this.#draw(this);
    clearTimeout(this.#alarm);
    if (frame.alarm !== null) {
      this.#alarm = window.setTimeout(() => this.update(), frame.alarm - performance.now());
    }
  }
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}
