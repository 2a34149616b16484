/** The terminal's pixel art. Each letter of a picture is a colour in `styles/colours.css`. */
import art from "../../../assets/sprites.txt";

/** Each name's largest picture, which comes last in the file. */
const PICTURES = new Map<string, string[]>();
for (const picture of art.split(": ")) {
  const [name, ...rows] = picture.trim().split(/\s*\n/);
  PICTURES.set(name, rows);
}

export function Sprite({ name }: { name: string }) {
  const rows = PICTURES.get(name) ?? [""];
  const outlines = new Map<string, string>();
  rows.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      outlines.set(letter, `${outlines.get(letter) ?? ""}M${x} ${y}h1v1h-1z`);
    });
  });
  outlines.delete(".");
  return (
    <svg
      class={`sprite ${name}`}
      viewBox={`0 0 ${rows[0].length} ${rows.length}`}
      aria-hidden="true"
    >
      {[...outlines].map(([letter, outline]) => (
        <path d={outline} fill={letter === "#" ? "currentColor" : `var(--pixel-${letter})`} />
      ))}
    </svg>
  );
}
