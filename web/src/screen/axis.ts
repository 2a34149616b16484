/** How large a board's rooms are, and which of them are in sight. All lengths are in pixels. */
import type { Outline } from "../frame";

/** Browsers cannot scroll much further than this many rooms, so a longer side is shown in part. */
const MOST_ROOMS = 100_000;
/** So many rooms beyond each edge are drawn too, for a finger to scroll into. */
const SPARE_ROOMS = 2;

/** Rooms shrink as far as this share of their usual size, if that shows the whole board. */
const MOST_SQUEEZE = 0.74;

export interface Size {
  width: number;
  height: number;
}

/** The rows of a board, or its columns. */
export class Axis {
  readonly room: number;
  /** The first room that can be scrolled to, and how many can. */
  readonly origin: number;
  readonly count: number;
  readonly length: number;
  /** The length that is in sight. */
  readonly shown: number;

  constructor(rooms: number, focus: number, room: number, space: number) {
    const half = MOST_ROOMS / 2;
    this.room = room;
    this.count = Math.min(rooms, MOST_ROOMS);
    this.origin = clamp((Math.round(focus / half) - 1) * half, 0, rooms - this.count);
    this.length = this.count * room;
    this.shown = Math.min(this.length, space);
  }

  get scrolls(): boolean {
    return this.shown < this.length;
  }

  offsetOf(index: number): number {
    return (index - this.origin) * this.room;
  }

  inSight(scroll: number): number[] {
    const first = clamp(Math.floor(scroll / this.room) - SPARE_ROOMS, 0, this.count - 1);
    const end = Math.min(Math.ceil((scroll + this.shown) / this.room) + SPARE_ROOMS, this.count);
    return Array.from({ length: Math.max(end - first, 1) }, (_, n) => this.origin + first + n);
  }

  /** The nearest scroll that shows this room, with its neighbours if they fit. */
  scrollTo(index: number, scroll: number): number {
    const margin = clamp((this.shown - this.room) / 2, 0, this.room);
    const start = this.offsetOf(index);
    return clamp(scroll, start + this.room + margin - this.shown, start - margin);
  }
}

/** The largest rooms that fit, but none too small to touch or to hold `digits` characters. */
export function roomSize(outline: Outline, space: Size, digits: number, scale: number): Size {
  const forThePicture = outline.isATable ? 0 : 18;
  const width = Math.min(space.width / outline.cols, 180);
  const height = Math.min(space.height / outline.rows, 160);
  const usualWidth = scale * Math.max(44, 9 * digits + 7 + forThePicture);
  const usualHeight = scale * (outline.noteLines > 1 ? 54 : 44);
  const fitsIfSqueezed = width >= MOST_SQUEEZE * usualWidth && height >= MOST_SQUEEZE * usualHeight;
  const [leastWidth, leastHeight] = fitsIfSqueezed ? [0, 0] : [usualWidth, usualHeight];
  return {
    width: Math.floor(Math.max(leastWidth, Math.min(width, 1.5 * Math.max(height, leastHeight)))),
    height: Math.floor(Math.max(leastHeight, Math.min(height, 1.1 * Math.max(width, leastWidth)))),
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
