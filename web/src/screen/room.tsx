/** One room of the board, and the lines by which routes leave it. */
import type { Position, Room } from "../frame";
import { usePage } from "../page";
import { Sprite } from "./sprite";

interface Props {
  id: string | undefined;
  room: Room;
  left: number;
  /** How far along the board the room lies, from 0 to 1, which times its animations. */
  progress: number;
}

export function idOf({ row, col }: Position): string {
  return `room-${row}-${col}`;
}

export function RoomCell({ id, room, left, progress }: Props) {
  const page = usePage();
  const { row, col, mark } = room;
  return (
    <div
      role="gridcell"
      id={id}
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
        {room.pencilled.length > 0 ? (
          <span class="pencilled" style={{ "--length": room.pencilled.length }}>
            {room.pencilled.join(" ")}
          </span>
        ) : (
          <span class="plate" data-ink={room.ink}>
            {room.label}
          </span>
        )}
      </div>
      <div class="notes">
        {room.notes.map(({ text, ink }) => (
          <span class={ink} style={{ "--length": text.length }}>
            {` ${text} `}
          </span>
        ))}
      </div>
      {mark && <div class={`mark ${mark.ink}`}>{` ${mark.text}`}</div>}
      {room.arrows.map(({ way, isBackwards, wins, ink }) => (
        <svg class={`arrow ${way} ${ink}`} viewBox="0 0 14 10" data-is-backwards={isBackwards}>
          <path d={wins ? "M0 3.6h7V0l7 5-7 5V6.4H0z" : "M1 4.6h8V2.6l4 2.4-4 2.4V5.4H1z"} />
        </svg>
      ))}
      {room.steps.map(({ way, trail, isAnimated }) => (
        <i key={way} class={`step ${way}`} data-trail={trail} data-is-animated={isAnimated} />
      ))}
    </div>
  );
}
