/** Commands as buttons, and the dock that keeps the main ones under the thumb. */
import type { Block, Button } from "../frame";
import { type Page, usePage } from "../page";
import { Blocks } from "./blocks";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 2.7M12 18.5v.1",
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "M6 6l12 12M18 6 6 18",
  erase: "M9 6h11v12H9l-5-6zM12 10l4 4M16 10l-4 4",
  next: "M9 5l7 7-7 7",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

function give({ key, control }: Button, page: Page): void {
  page.act((game) => (key === null ? game.command(control) : game.press(key)));
}

export function capitalised(label: string): string {
  return label.charAt(0).toUpperCase() + label.slice(1);
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  button?: Button | null;
  /** What it does where the game has no button for it. */
  orElse?: () => void;
}

export function IconButton({ icon, label, button, orElse }: IconButtonProps) {
  const page = usePage();
  const name = capitalised(label);
  const title = page.hasKeys && button?.hint ? `${name} (${button.hint})` : name;
  const onClick = button ? () => give(button, page) : orElse;
  return (
    <button class="bare" aria-label={name} title={title} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function KeyHint({ hint }: { hint: string | null }) {
  return usePage().hasKeys && hint ? <kbd aria-hidden="true">{hint}</kbd> : null;
}

function CommandButton({ button, isMain }: { button: Button; isMain?: boolean }) {
  const page = usePage();
  const kind = isMain ? "main" : button.isRisky ? "risky" : undefined;
  return (
    <button class={kind} onClick={() => give(button, page)}>
      <span>{capitalised(button.label)}</span>
      <KeyHint hint={button.hint} />
    </button>
  );
}

export function ButtonRow({ buttons }: { buttons: Button[] }) {
  const rows = [buttons.filter((it) => !it.isRisky), buttons.filter((it) => it.isRisky)];
  return (
    <>
      {rows.map(
        (row) =>
          row.length > 0 && (
            <div class="aside">
              {row.map((button) => (
                <CommandButton button={button} />
              ))}
            </div>
          ),
      )}
    </>
  );
}

/** `blocks` are those that must be in sight while they are used: a typed number, or things to choose. */
export function Dock({ blocks, usual }: { blocks: Block[]; usual: Button[] }) {
  const { main, hasDigits } = usePage().frame.buttons;
  const mainButton = main && <CommandButton button={main} isMain />;
  return (
    <div class="dock">
      <Blocks blocks={blocks.filter((block) => block.type !== "number")} />
      <div class="row">
        <Blocks blocks={blocks.filter((block) => block.type === "number")} />
        {usual.map((button) => (
          <CommandButton button={button} />
        ))}
        {!hasDigits && mainButton}
      </div>
      {hasDigits && <NumberPad>{mainButton}</NumberPad>}
    </div>
  );
}

function NumberPad({ children }: { children: preact.ComponentChildren }) {
  const page = usePage();
  const { pad } = page.frame.buttons;
  const erase = pad.find((button) => button.key === "Backspace");
  const minus = pad.find((button) => button.key === "-");
  const digits = (row: string) =>
    [...row].map((digit) => (
      <button onClick={() => page.act((game) => game.press(digit))}>{digit}</button>
    ));
  const sign = (button: Button, picture: preact.ComponentChildren) => (
    <button class="sign" aria-label={capitalised(button.label)} onClick={() => give(button, page)}>
      {picture}
    </button>
  );
  return (
    <div class="pad" role="group" aria-label={page.words.numberPad} data-has-minus={!!minus}>
      {digits("12345")}
      {erase && sign(erase, <Icon name="erase" />)}
      {digits("67890")}
      {minus && sign(minus, "−")}
      {children}
    </div>
  );
}
