/** Walking or pencilling with a finger: drag the end of the route, or flick anywhere for a step. */
import { useRef } from "preact/hooks";
import type { Position } from "../frame";
import { usePage } from "../page";

const FLICK_PIXELS = 28;

type Stroke = { kind: "drag"; last: Position } | { kind: "flick"; x: number; y: number };

export function useSwipes(end: Position) {
  const page = usePage();
  const stroke = useRef<Stroke | null>(null);

  function onPointerDown(event: PointerEvent): void {
    const room = roomUnder(event);
    if (room && isSame(room, end)) stroke.current = { kind: "drag", last: room };
    else if (event.pointerType !== "mouse")
      stroke.current = { kind: "flick", x: event.x, y: event.y };
  }

  function onPointerMove(event: PointerEvent): void {
    const now = stroke.current;
    if (now?.kind === "drag") {
      const room = roomUnder(event);
      if (!room || isSame(room, now.last)) return;
      now.last = room;
      // A tap on the end itself would draw a sword.
      if (!isSame(room, end)) page.act((game) => game.chooseRoom(room.row, room.col));
    } else if (now) {
      const [right, down] = [event.x - now.x, event.y - now.y];
      if (Math.hypot(right, down) < FLICK_PIXELS) return;
      const across = right > 0 ? "Right" : "Left";
      const along = down > 0 ? "Down" : "Up";
      stroke.current = null;
      page.act((game) => game.press(Math.abs(right) > Math.abs(down) ? across : along));
    }
  }

  // A drag must not end in a fling, because the browser would spend the next tap on stopping it.
  function onTouchMove(event: TouchEvent): void {
    if (event.touches.length === 1) event.preventDefault();
  }

  const stop = () => (stroke.current = null);
  return { onPointerDown, onPointerMove, onTouchMove, onPointerUp: stop, onPointerLeave: stop };
}

function roomUnder({ x, y }: PointerEvent): Position | null {
  const room = document.elementFromPoint(x, y)?.closest<HTMLElement>("[role=gridcell]");
  return room ? { row: Number(room.dataset.row), col: Number(room.dataset.col) } : null;
}

function isSame(one: Position, other: Position): boolean {
  return one.row === other.row && one.col === other.col;
}
