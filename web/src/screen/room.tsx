/** One room of the board, and the doors by which routes leave it. */
import type { Place, Room } from "../frame";
import { usePage } from "../page";
import { Sprite } from "./sprite";

interface Props {
  room: Room;
  left: number;
  /** How far it is from the first room to the last, from 0 to 1. Animations are timed by it. */
  progress: number;
}

export function idOf({ row, col }: Place): string {
  return `room-${row}-${col}`;
}

export function RoomCell({ room, left, progress }: Props) {
  const page = usePage();
  const { row, col, mark } = room;
  return (
    <div
      role="gridcell"
      id={idOf(room)}
      aria-label={room.name}
      aria-colindex={col + 1}
      data-row={row}
      data-col={col}
      data-ground={room.highlight ?? (room.isOutside ? "outside" : "room")}
      style={{ left: `${left}px`, "--progress": progress }}
      onClick={() => page.act((game) => game.chooseRoom(row, col))}
    >
      <div class="contents" data-strength={room.strength}>
        {room.sprite && <Sprite name={room.sprite} />}
        <span class="plate" data-ink={room.ink}>
          {room.label}
        </span>
      </div>
      <div class="notes">
        {room.notes.map(({ text, ink }) => (
          <span class={ink} style={{ "--length": text.length }}>
            {` ${text} `}
          </span>
        ))}
      </div>
      {mark && <div class={`mark ${mark.ink}`}>{mark.text}</div>}
      <Doorway room={room} way="right" />
      <Doorway room={room} way="down" />
    </div>
  );
}

function Doorway({ room, way }: { room: Room; way: string }) {
  const steps = room.steps.filter((step) => step.way === way);
  if (steps.length === 0) return null;
  return (
    <div class={`doorway ${way}`}>
      {steps.map(({ trail, isAnimated }) => (
        <i key={trail} data-trail={trail} data-is-animated={isAnimated} />
      ))}
    </div>
  );
}
