/** The campaign's levels, and an expedition's floors and doors. */
import type { BlockOf, Door, Level } from "../frame";
import { usePage } from "../page";
import { useCurrentInSight } from "./choosing";
import { Sprite } from "./sprite";

export function Levels({ chapters }: BlockOf<"levels">) {
  const page = usePage();
  const all = chapters.flatMap((chapter) => chapter.levels);
  const map = useCurrentInSight<HTMLDivElement>(all.findIndex((level) => level.isSelected));
  const tile = (level: Level) => (
    <button
      aria-label={`${page.words.level} ${level.number} ${level.stars ?? ""}`}
      aria-current={level.isSelected}
      data-is-won={level.isWon}
      onClick={() => page.act((game) => game.chooseEntry(all.indexOf(level)))}
    >
      <b>{level.number}</b>
      {level.isNext ? <Sprite name="knight" /> : <small>{level.stars}</small>}
    </button>
  );
  return (
    <div class="levels" ref={map}>
      {chapters.map(({ name, levels }) => (
        <div>
          <h2>{name}</h2>
          <div>{levels.map(tile)}</div>
        </div>
      ))}
    </div>
  );
}

export function Floors({ floors }: BlockOf<"floors">) {
  return (
    <ol class="floors">
      {floors.map(({ number, stars, hasTheKnight, hasTheKing }) => (
        <li aria-current={hasTheKnight}>
          <b>{number}</b>
          {hasTheKnight || hasTheKing ? (
            <Sprite name={hasTheKnight ? "knight" : "king"} />
          ) : (
            <small>{stars}</small>
          )}
        </li>
      ))}
    </ol>
  );
}

type DoorsProps = BlockOf<"doors"> & { wordsOf: (door: Door) => preact.ComponentChild };

export function Doors({ doors, wordsOf }: DoorsProps) {
  const page = usePage();
  return (
    <div class="doors">
      {doors.map((door, index) => (
        <button
          aria-current={door.isSelected}
          onClick={() => page.act((game) => game.chooseEntry(index))}
        >
          <span class={door.ink}>
            <Sprite name={door.picture} />
          </span>
          <div>
            <p>
              <b>{door.name}</b> <span class="dim">{door.size}</span>
            </p>
            {wordsOf(door)}
          </div>
        </button>
      ))}
    </div>
  );
}
