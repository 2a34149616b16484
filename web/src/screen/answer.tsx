/** What a reveal shows beside its board: the minimum, and the curve of the knight's HP. */
import type { BlockOf, Curve, Span } from "../frame";

export function Headline({ verdict, label, minimum, facts }: BlockOf<"headline">) {
  return (
    <div class="headline">
      <p class="verdict">{verdict.map(inked)}</p>
      <p class="minimum">
        {label}
        <b style={{ "--length": String(minimum).length }}>{minimum}</b>
      </p>
      <div class="facts">
        {facts.map((fact) => (
          <p>{fact.map(inked)}</p>
        ))}
      </div>
    </div>
  );
}

/** The lines stretch with the box. The labels must not, so they are laid over the picture. */
export function HpCurve({ title, death, lines, axis, marks, cursor }: Curve) {
  const placed = ([x, y]: number[]) => ({ "--x": x, bottom: `${100 * y}%` });
  const digits = Math.max(...axis.map(([, hp]) => String(hp).length));
  return (
    <figure class="curve" style={{ "--length": digits }}>
      <figcaption>{title}</figcaption>
      <div aria-hidden="true">
        <i style={{ height: `${100 * death}%` }} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          {cursor !== null && <path d={`M${cursor} 0v1`} />}
          {lines.map(([trail, points]) => (
            <polyline data-trail={trail} points={points.map(([x, y]) => [x, 1 - y]).join(" ")} />
          ))}
        </svg>
        {axis.map(([height, hp]) => (
          <small class={hp === 0 ? "harm" : "dim"} style={placed([0, height])}>
            {hp}
          </small>
        ))}
        {marks.map(([at, text, ink]) => (
          <b data-ink={ink} style={placed(at)}>
            {text}
          </b>
        ))}
      </div>
    </figure>
  );
}

function inked({ text, ink }: Span) {
  return <span class={ink}>{text}</span>;
}
