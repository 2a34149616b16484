/** The few pictures that buttons have. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 2.7M12 18.5v.1",
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "M6 6l12 12M18 6 6 18",
  erase: "M9 6h11v12H9l-5-6zM12 10l4 4M16 10l-4 4",
  next: "M9 5l7 7-7 7",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
