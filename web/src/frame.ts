/** `Frame` in src/page/mod.rs is the same. */
export interface Frame {
  codes: string;
  text: string;
  keypad: Keys;
  link: string;
  lang: string;
  shareLine: string | null;
  wantsAQrCode: boolean;
  wakeTime: number | null;
}

/** The keys that work now. */
export interface Keys {
  keys: string[];
  labelled: [key: string, label: string][];
  isTyping: boolean;
}
