/** The campaign's levels, chapter by chapter. */
import type { BlockOf, Level } from "../frame";
import { usePage } from "../page";
import { useCurrentInSight } from "./choosing";
import { Sprite } from "./sprite";

export function Levels({ chapters }: BlockOf<"levels">) {
  const page = usePage();
  const all = chapters.flatMap(([, levels]) => levels);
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
      {chapters.map(([name, levels]) => (
        <div>
          <h2>{name}</h2>
          <div>{levels.map(tile)}</div>
        </div>
      ))}
    </div>
  );
}
