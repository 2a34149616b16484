/** The board. Its place and size come from the window alone, and only rooms in sight exist. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Outline, Sight } from "../frame";
import { usePage } from "../page";
import { Axis, type Size, roomSize } from "./axis";
import { RoomCell, idOf } from "./room";
import { useSwipes } from "./swipe";

/** Nothing in a preview is touched, so its rooms can be this much smaller. */
const PREVIEW_SCALE = 0.6;
/** In a narrower room, a demon could not be recognised, and would only crowd its number. */
const LEAST_WIDTH_FOR_PICTURES = 56;

interface Props {
  outline: Outline;
  isAPreview: boolean;
  /** Where there are two tables, which of them this board is. */
  side?: "left" | "right";
}

export function Board({ outline, isAPreview, side }: Props) {
  const page = usePage();
  const isTwin = side === "left";
  const { focus } = outline;
  const [area, space] = useSize();
  const scroller = useRef<HTMLDivElement>(null);
  const [, setScroll] = useState(0);
  const swipes = useSwipes(focus);

  const em = parseFloat(getComputedStyle(document.body).fontSize);
  const digits = useDigits(outline, isTwin);
  const numbers = isAPreview
    ? { width: 0, height: 0 }
    : {
        width: Math.ceil(em * (0.5 + 0.45 * String(outline.rows - 1).length)),
        height: Math.ceil(em),
      };
  const free = { width: space.width - numbers.width, height: space.height - numbers.height };
  const room = roomSize(outline, free, digits, isAPreview ? PREVIEW_SCALE : Math.max(1, em / 18));
  const rows = new Axis(outline.rows, focus.row, room.height, free.height);
  const cols = new Axis(outline.cols, focus.col, room.width, free.width);

  const inSight = () => [
    rows.inSight(scroller.current?.scrollTop ?? 0),
    cols.inSight(scroller.current?.scrollLeft ?? 0),
  ];
  const drawn = inSight();
  // The board is drawn again only when other rooms come into sight.
  const onScroll = () => inSight().join() !== drawn.join() && setScroll((count) => count + 1);
  useLayoutEffect(() => {
    const it = scroller.current;
    it?.scrollTo(cols.scrollTo(focus.col, it.scrollLeft), rows.scrollTo(focus.row, it.scrollTop));
    onScroll();
  }, [focus.row, focus.col, rows.shown, cols.shown, rows.length, cols.length]);

  const [rowsInSight, colsInSight] = drawn;
  const sight = page.rooms(
    isTwin,
    rowsInSight[0],
    colsInSight[0],
    rowsInSight.length,
    colsInSight.length,
  );
  const isFocusInSight = rowsInSight.includes(focus.row) && colsInSight.includes(focus.col);
  const isSwiped = outline.isTraced && !rows.scrolls && !cols.scrolls;
  const lastRoom = outline.rows + outline.cols - 2;
  const hasPictures = room.width >= LEAST_WIDTH_FOR_PICTURES;
  const fontSize = Math.min(
    room.width / (0.62 * digits + (outline.isATable ? 0.9 : hasPictures ? 2.5 : 1.5)),
    room.height / ((hasPictures ? 2.1 : 1.7) + 0.95 * outline.noteLines),
  );

  return (
    <div class="board">
      {side && <h2>{outline.title}</h2>}
      <div class="space" ref={area}>
        <div
          class="scroller"
          ref={scroller}
          onScroll={onScroll}
          tabIndex={isAPreview && (rows.scrolls || cols.scrolls) ? 0 : undefined}
          style={{
            width: px(numbers.width + cols.shown),
            height: px(numbers.height + rows.shown),
            gridTemplate: `${px(numbers.height, rows.length)} / ${px(numbers.width, cols.length)}`,
            "--width": px(room.width),
            "--height": px(room.height),
          }}
        >
          {!isAPreview && <Numbers side="left" axis={cols} indices={colsInSight} />}
          {!isAPreview && <Numbers side="top" axis={rows} indices={rowsInSight} />}
          <div
            role="grid"
            aria-label={page.words.board}
            aria-rowcount={outline.rows}
            aria-colcount={outline.cols}
            aria-activedescendant={
              !isAPreview && !isTwin && isFocusInSight ? idOf(focus) : undefined
            }
            tabIndex={isAPreview ? undefined : 0}
            data-is-swiped={isSwiped}
            data-has-pictures={hasPictures}
            data-is-a-table={outline.isATable}
            data-is-an-answer={outline.isAnAnswer}
            style={{
              fontSize: px(fontSize),
              "--note-lines": outline.noteLines,
              "--steps": lastRoom,
            }}
            {...(isSwiped && swipes)}
          >
            {rowsInSight.map((row) => (
              <div
                key={row}
                role="row"
                aria-rowindex={row + 1}
                style={{ top: px(rows.offsetOf(row)) }}
              >
                {sight.rooms
                  .filter((it) => it.row === row)
                  .map((it) => (
                    <RoomCell
                      key={it.col}
                      id={isTwin ? undefined : idOf(it)}
                      room={it}
                      left={cols.offsetOf(it.col)}
                      progress={(it.row + it.col) / Math.max(lastRoom, 1)}
                    />
                  ))}
              </div>
            ))}
          </div>
        </div>
      </div>
      {!isAPreview && <Legend entries={sight.legend.filter(({ trail }) => !side || !trail)} />}
    </div>
  );
}

/** The numbers of the rows or of the columns. Each is placed by its distance from `side`. */
function Numbers({ side, axis, indices }: { side: string; axis: Axis; indices: number[] }) {
  return (
    <div class={`numbers from-${side}`} aria-hidden="true">
      {indices.map((index) => (
        <span key={index} style={{ [side]: px(axis.offsetOf(index)) }}>
          {index}
        </span>
      ))}
    </div>
  );
}

function Legend({ entries }: { entries: Sight["legend"] }) {
  return (
    <ul class="legend" aria-label={usePage().words.legend}>
      {entries.map(({ glyphs, trail, ink, meaning }) => (
        <li>
          {trail ? <i data-trail={trail} /> : <b class={ink}>{glyphs}</b>} {meaning}
        </li>
      ))}
    </ul>
  );
}

/** The longest number seen near the focus. It never shrinks, so the rooms stay as they are. */
function useDigits({ focus }: Outline, isTwin: boolean): number {
  const longest = useRef(3);
  const { rooms } = usePage().rooms(
    isTwin,
    Math.max(focus.row - 4, 0),
    Math.max(focus.col - 4, 0),
    9,
    9,
  );
  longest.current = Math.max(longest.current, ...rooms.map((room) => room.label?.length ?? 0));
  return longest.current;
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const it = element.current;
    if (!it) return;
    const measure = () => {
      const [width, height] = [it.clientWidth, it.clientHeight];
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(it);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

function px(...lengths: number[]): string {
  return lengths.map((length) => `${length}px`).join(" ");
}
