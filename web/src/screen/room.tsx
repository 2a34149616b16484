/** One room of the board, and the lines by which routes leave it. */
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
      {room.steps.map(({ way, trail, isAnimated }) => (
        <i key={way} class={`step ${way}`} data-trail={trail} data-is-animated={isAnimated} />
      ))}
    </div>
  );
}
