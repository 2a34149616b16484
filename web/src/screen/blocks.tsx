/** The blocks that a panel is made of. */
import type { Bar, Block, BlockOf } from "../frame";
import { Headline, HpCurve } from "./answer";
import { Field, Menu, Tray } from "./choosing";
import { Levels } from "./levels";
import { Listing, NumberLine, Roads, Tree } from "./lesson";
import { Sprite } from "./sprite";

export function Blocks({ blocks }: { blocks: Block[] }) {
  return <>{blocks.map(element)}</>;
}

function element(block: Block): preact.ComponentChild {
  switch (block.type) {
    case "paragraph":
    case "line":
      return (
        <p class={block.type}>
          {block.spans.map(({ text, ink }) => (
            <span class={ink}>{ink === "plain" ? withBoldNumbers(text) : text}</span>
          ))}
        </p>
      );
    case "heading":
      return <h2>{block.text}</h2>;
    case "headline":
      return <Headline {...block} />;
    case "curve":
      return <HpCurve {...block} />;
    case "share-line":
      return <p class="best share">{block.text}</p>;
    case "gap":
      return <div class="gap" />;
    case "number":
      return (
        <p class="number" data-is-offered={block.isOffered}>
          <span>{block.label}</span> <b>{block.number}</b>
        </p>
      );
    case "field":
      return <Field {...block} />;
    case "bar":
      return <Meter {...block.bar} />;
    case "table":
      return <Table {...block} />;
    case "menu":
      return <Menu {...block} />;
    case "listing":
      return <Listing {...block} />;
    case "roads":
      return <Roads {...block} />;
    case "tree":
      return <Tree {...block} />;
    case "number-line":
      return <NumberLine {...block} />;
    case "tray":
      return <Tray {...block} />;
    case "levels":
      return <Levels {...block} />;
    case "picture":
      return <Sprite name={block.name} />;
  }
}

function withBoldNumbers(text: string) {
  return text.split(/(\B[-+]\d+|\d+)/).map((part, index) => (index % 2 ? <b>{part}</b> : part));
}

/** The words beside a bar always give its number, so a screen reader can skip it. */
function Meter({ full, ink }: Bar) {
  const percent = (share: number) => `${100 * Math.max(0, Math.min(share, 1))}%`;
  return (
    <div class={`meter ${ink}`} aria-hidden="true">
      <div style={{ width: percent(full) }} />
    </div>
  );
}

function Table({ headings, rows }: BlockOf<"table">) {
  return (
    <table>
      <tbody>
        {headings.length > 0 && (
          <tr>{headings.map((heading) => (heading ? <th scope="col">{heading}</th> : <td />))}</tr>
        )}
        {rows.map((cells) => (
          <tr>
            {cells.map(({ text, ink }) => (
              <td class={ink}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
