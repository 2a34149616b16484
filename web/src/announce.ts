/** Tells a screen reader what is new in each frame, once. */
import { element } from "./browser";
import type { Block, Span } from "./frame";
import type { Page } from "./page";

let before = new Set<string>();

export function announce({ frame, notice }: Page): void {
  const sentences = [frame.title, ...frame.notices, notice ?? ""];
  sentences.push(...[...frame.caption, ...frame.panel].flatMap(sentencesIn));
  // While the board has the focus, the reader names its focused room by itself.
  const room = frame.board?.focusInWords ?? "";
  if (document.activeElement?.getAttribute("role") !== "grid") sentences.push(room);

  const news = sentences.filter((sentence) => sentence && !before.has(sentence));
  before = new Set([...sentences, room]);
  if (news.length > 0) element("news").textContent = news.join("\n");
}

function sentencesIn(block: Block): string[] {
  switch (block.type) {
    case "paragraph":
    case "line":
      return [words(block.spans)];
    case "headline":
      return [words(block.verdict), block.label + block.minimum, ...block.facts.map(words)];
    case "heading":
    case "share-line":
      return [block.text];
    case "number":
      return [block.label + block.number];
    case "menu": {
      const entry = block.entries[block.selected ?? -1];
      return entry ? [`${entry.label} ${entry.detail}`] : [];
    }
    default:
      return [];
  }
}

function words(spans: Span[]): string {
  return spans.map((span) => span.text).join("");
}
