/** The lesson's own pictures: a listing, a tree of calls, a map of roads, and a number line. */
import type { BlockOf, Call } from "../frame";
import { usePage } from "../page";
import { useCurrentInSight } from "./choosing";

/** These lengths are in the units of the tree's picture, where a character is about 6 wide. */
const LINE_HEIGHT = 15;
const CHARACTER = 6.1;
const BRANCH = 12;
/** Room is kept for the whole tree of a 3×3 dungeon, so that it stays still as it grows. */
const DEPTHS = 5;
const LINES = 6;

export function Listing({ lines, running }: BlockOf<"listing">) {
  const listing = useCurrentInSight<HTMLPreElement>(running.indexOf(true));
  const longest = Math.max(...lines.map((spans) => spans.map((it) => it.text).join("").length));
  return (
    <pre class="listing" ref={listing} style={{ "--length": longest }}>
      {lines.map((spans, index) => (
        <code aria-current={running[index]}>
          {spans.map(({ text, ink }) => (ink === "plain" ? text : <b class={ink}>{text}</b>))}
          {"\n"}
        </code>
      ))}
    </pre>
  );
}

/** The tree grows from left to right. */
export function Tree({ calls }: BlockOf<"tree">) {
  const nameOf = (call: Call) => (call.isRepeat ? `${call.label}*` : call.label);
  const box = CHARACTER * Math.max(7, ...calls.map((call) => nameOf(call).length)) + 4;
  const left = (call: Call) => call.depth * (box + BRANCH);
  const middle = (line: number) => (line + 0.5) * LINE_HEIGHT;
  const width = DEPTHS * (box + BRANCH) - BRANCH;
  const height = LINES * LINE_HEIGHT;
  const branchTo = (call: Call) =>
    `M${left(call) - BRANCH} ${middle(call.parentLine)}h${BRANCH / 2}V${middle(call.line)}h${BRANCH / 2}`;
  const name = `${usePage().words.tree}: ${calls.map(nameOf).join("; ")}`;
  return (
    <svg class="tree" viewBox={`-1 0 ${width + 2} ${height}`} role="img" aria-label={name}>
      <path
        d={calls
          .filter((call) => call.depth > 0)
          .map(branchTo)
          .join("")}
      />
      {calls.map((call) => (
        <g class={call.ink} data-is-current={call.isCurrent}>
          <rect x={left(call)} y={middle(call.line) - 6.5} width={box} height={13} rx={3} />
          <text x={left(call) + box / 2} y={middle(call.line) + 3.5}>
            {nameOf(call)}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** A road stops short of the town that it leads to, and its sign lies on its middle. */
export function Roads({ towns, roads }: BlockOf<"roads">) {
  const name = roads.map(([ends, sign]) => `${ends.map((it) => towns[it][0]).join("→")} ${sign}`);
  return (
    <svg class="roads" viewBox="0 0 21 8" role="img" aria-label={name.join(", ")}>
      {roads.map(([ends, sign]) => {
        const [[x, y], [toX, toY]] = ends.map((town) => towns[town][1]);
        const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
        const end = Math.hypot(toX - x, toY - y) - 1;
        return (
          <>
            <path
              transform={`translate(${x} ${y}) rotate(${angle})`}
              d={`M0 0H${end}l-.5-.25v.5l.5-.25`}
            />
            <circle cx={(x + toX) / 2} cy={(y + toY) / 2} r={0.95} />
            <text x={(x + toX) / 2} y={(y + toY) / 2}>
              {sign}
            </text>
          </>
        );
      })}
      {towns.map(([town, [x, y]]) => (
        <g>
          <circle cx={x} cy={y} r={0.9} />
          <text x={x} y={y}>
            {town}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function NumberLine({ range, from, to, asked }: BlockOf<"number-line">) {
  // A label slides along itself as it goes along the line, so it never leaves either end.
  const at = (share: number) => ({ left: `${100 * share}%`, translate: `${-100 * share}%` });
  return (
    <div class="number-line">
      <p>{asked && <b class="yours" style={at(asked[1])}>{`▼${asked[0]}`}</b>}</p>
      <div aria-hidden="true">
        <i class="harm" style={{ flexGrow: from }} />
        <i class="best" style={{ flexGrow: to - from }} />
        <i class="heal" style={{ flexGrow: 1 - to }} />
      </div>
      <p>
        <b class="best" style={at((from + to) / 2)}>
          {range}
        </b>
      </p>
    </div>
  );
}
