/** A clicker cannot scroll, so on a projector whatever is too tall for its place is made to fit. */

const SMALLEST = 0.5;
const STEP = 0.05;

/** It first shows less, as `styles/layout.css` says, and only then shrinks its type. */
export function fit(place: HTMLElement): void {
  const isTooTall = () => place.scrollHeight > place.clientHeight + 1;
  place.style.removeProperty("--fit");
  place.dataset.isTerse = "false";
  place.dataset.isTerse = String(isTooTall());
  for (let share = 1 - STEP; isTooTall() && share >= SMALLEST; share -= STEP) {
    place.style.setProperty("--fit", String(share));
  }
  place.scrollTo(0, 0);
}
