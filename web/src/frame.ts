/** What the game says to show. `src/page` in the crate writes these shapes as JSON. */

export interface Frame {
  lang: string;
  theme: string;
  isBilingual: boolean;
  /** It changes whenever another screen comes to the top. */
  screen: number;
  /** How many steps back the home screen is. */
  depth: number;
  link: string;
  whyNoLink: string | null;
  title: string;
  status: string;
  layout: string;
  board: Outline | null;
  /** A second table, to the left of the board. */
  twin: Outline | null;
  panel: Block[];
  caption: Block[];
  buttons: Buttons;
  dialog: Dialog | null;
  notices: string[];
  /** The one that has just been chosen from the menu. */
  tool: Tool | null;
  /** When the screen will change by itself, in the page's milliseconds. */
  alarm: number | null;
}

export type Tool =
  | "copy-link"
  | "qr-code"
  | "full-screen"
  | "open-file"
  | "export"
  | "import"
  | "licences"
  | "show-the-text";

/** Words, and what they mean. Each ink is a class in `styles/colours.css`. */
export interface Span {
  text: string;
  ink: string;
}

export interface Place {
  row: number;
  col: number;
}

/** A board without its rooms. */
export interface Outline {
  title: string;
  rows: number;
  cols: number;
  focus: Place;
  focusInWords: string;
  noteLines: number;
  isATable: boolean;
  isAnAnswer: boolean;
  isTraced: boolean;
  sweeps: boolean;
}

export interface Sight {
  rooms: Room[];
  legend: { glyphs: string; trail: string | null; ink: string; meaning: string }[];
}

export interface Room extends Place {
  name: string;
  label: string | null;
  pencilled: string[];
  ink: string;
  strength: string;
  sprite: string | null;
  highlight: string | null;
  isOutside: boolean;
  notes: Span[];
  mark: Span | null;
  steps: { way: "right" | "down"; trail: string; isAnimated: boolean }[];
  arrows: { way: "right" | "down"; isBackwards: boolean; wins: boolean; ink: string }[];
}

export interface Bar {
  full: number;
  ink: string;
}

export type Point = [x: number, y: number];

/** Its points are from the left and from the bottom, each from 0 to 1. */
export interface Curve {
  title: string;
  death: number;
  lines: { trail: string; points: Point[] }[];
  axis: [height: number, hp: number][];
  marks: ({ at: Point } & Span)[];
  cursor: number | null;
}

export type Block =
  | { type: "paragraph" | "line"; spans: Span[] }
  | { type: "heading" | "share-line"; text: string }
  | { type: "headline"; verdict: Span[]; label: string; minimum: number; facts: Span[][] }
  | ({ type: "curve" } & Curve)
  | { type: "gap" }
  | { type: "number"; label: string; number: string; isOffered: boolean }
  | { type: "field"; text: string; hasFocus: boolean; hasManyLines: boolean }
  | { type: "bar"; bar: Bar }
  | { type: "table"; title: string; headings: string[]; rows: { cells: Span[]; bar: Bar | null }[] }
  | { type: "menu"; entries: Entry[]; selected: number | null }
  | { type: "listing"; lines: { spans: Span[]; isRunning: boolean }[] }
  | {
      type: "roads";
      towns: [name: string, place: Point][];
      roads: [ends: number[], sign: string][];
    }
  | { type: "tree"; calls: Call[] }
  | { type: "number-line"; range: string; from: number; to: number; asked: Asked | null }
  | { type: "tray"; tiles: { label: string; number: number; state: string }[] }
  | { type: "levels"; chapters: { name: string; levels: Level[] }[] }
  | { type: "picture"; name: string };

export type BlockOf<Type extends Block["type"]> = Block & { type: Type };

export interface Entry {
  label: string;
  detail: string;
  ink: string;
  mark: string;
  isASetting: boolean;
}

export interface Call {
  label: string;
  ink: string;
  depth: number;
  line: number;
  parentLine: number;
  isRepeat: boolean;
  isCurrent: boolean;
}

export interface Asked {
  hp: number;
  at: number;
}

export interface Level {
  number: number;
  stars: string | null;
  isWon: boolean;
  isNext: boolean;
  isSelected: boolean;
}

export interface Button {
  label: string;
  key: string | null;
  control: number;
  hint: string | null;
  isRisky: boolean;
  repeats: boolean;
  /** A sentence on the screen speaks of it. */
  isNamed: boolean;
}

export interface Buttons {
  help: Button | null;
  menu: Button | null;
  main: Button | null;
  usual: Button[];
  reminded: Button[];
  aside: Button[];
  keyHints: [keys: string, label: string][];
  hasDigits: boolean;
  pad: Button[];
}

export interface Dialog {
  words: string;
  rows: { label: string; hint: string; isForKeysOnly: boolean; isRisky: boolean }[];
  selected: number;
}

/** The page's own words, which are `WORDS` in `src/text/page.rs`. */
export type Words = Record<
  | "game"
  | "tagline"
  | "back"
  | "close"
  | "cancel"
  | "board"
  | "howToPencil"
  | "openFile"
  | "legend"
  | "details"
  | "numberPad"
  | "field"
  | "tiles"
  | "laid"
  | "earlierValue"
  | "tree"
  | "level"
  | "copyResult"
  | "copy"
  | "copied"
  | "copyByHand"
  | "scan"
  | "tooLongToScan"
  | "licences"
  | "import"
  | "isProgress"
  | "whichExport"
  | "mayNotDownload"
  | "cannotExport",
  string
>;
