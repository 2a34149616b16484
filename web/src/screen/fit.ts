/** A clicker cannot scroll, so on a projector whatever is too tall for its place is made to fit. */

/** What `fit` tries, in order: how much is left out, as `styles/layout.css` says, and the scale. */
const TRIES: [leftOut: string, scales: number[]][] = [
  ["nothing", [1]],
  ["headings", [1, 0.95, 0.9]],
  ["idle-code", [1, 0.9, 0.8, 0.7, 0.6, 0.5]],
];

export function fit(place: HTMLElement): void {
  place.scrollTo(0, 0);
  for (const [leftOut, scales] of TRIES) {
    for (const scale of scales) {
      place.dataset.leftOut = leftOut;
      place.style.setProperty("--fit", String(scale));
      if (place.scrollHeight <= place.clientHeight + 1) return;
    }
  }
}
