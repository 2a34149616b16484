/** Things to choose from, or to type in. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BlockOf, Entry } from "../frame";
import { usePage } from "../page";
import { Icon } from "./icon";

/** Scrolls the child that is current into sight, whenever `selected` changes. */
export function useCurrentInSight<T extends HTMLElement>(selected: unknown) {
  const parent = useRef<T>(null);
  useLayoutEffect(() => {
    const panel = parent.current?.closest(".panel");
    const current = parent.current?.querySelector("[aria-current=true]");
    // On a phone the tree comes first, and is what the sentence speaks of.
    if (!panel || !current || panel.querySelector(".tree")) return;
    // `scrollIntoView` would also scroll a course page that holds this one in a frame.
    const [outer, inner] = [panel.getBoundingClientRect(), current.getBoundingClientRect()];
    const above = Math.min(inner.top - inner.height / 2 - outer.top, 0);
    const below = Math.max(inner.bottom + inner.height / 2 - outer.bottom, 0);
    panel.scrollBy(0, above || below);
  }, [selected]);
  return parent;
}

export function Menu({ entries, selected }: BlockOf<"menu">) {
  const page = usePage();
  const list = useCurrentInSight<HTMLUListElement>(page.hasKeys && selected);
  // With no keys there is no cursor, and no option may look chosen before it is.
  const hasACursor = page.hasKeys || !["quiz", "card"].includes(page.frame.layout);
  const row = ({ label, detail, ink, mark, isASetting }: Entry, index: number) => (
    <li data-is-a-setting={isASetting}>
      {isASetting && (
        <button
          aria-label={`${label}: ${page.words.earlierValue}`}
          onClick={() => page.act((game) => game.chooseEarlierValue(index))}
        >
          <Icon name="back" />
        </button>
      )}
      <button
        class={`entry ${ink}`}
        aria-current={hasACursor && index === selected}
        onClick={() => page.act((game) => game.chooseEntry(index))}
      >
        <span>{mark ? `${mark} ${label}` : label}</span> <span class="detail">{detail}</span>
        {isASetting && <Icon name="next" />}
      </button>
    </li>
  );
  return (
    <ul class="menu" ref={list} data-is-brief={entries.every((it) => it.label.length <= 18)}>
      {entries.map(row)}
    </ul>
  );
}

export function Tray({ tiles }: BlockOf<"tray">) {
  const page = usePage();
  return (
    <div class="tray" role="group" aria-label={page.words.tiles} data-strength="middling">
      {tiles.map(([label, ink, state], index) => (
        <button
          class="plate"
          data-ink={ink}
          data-state={state}
          aria-label={state === "laid" ? `${label}, ${page.words.laid}` : undefined}
          onClick={() => page.act((game) => game.chooseEntry(index))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function Field({ text, hasFocus, hasManyLines }: BlockOf<"field">) {
  const page = usePage();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // A phone's keyboard would cover the list of dungeons before anyone had asked for it.
    const isWanted = page.hasKeys || !hasManyLines;
    if (!hasFocus) field.current?.blur();
    else if (isWanted) field.current?.focus();
  }, [hasFocus]);
  const Box = hasManyLines ? "textarea" : "input";
  return (
    <Box
      ref={field}
      value={text}
      aria-label={page.words.field}
      placeholder={page.words.field}
      autocapitalize="off"
      autocomplete="off"
      spellcheck={false}
      onInput={() => page.act((game) => game.retype(field.current?.value ?? ""))}
    />
  );
}
