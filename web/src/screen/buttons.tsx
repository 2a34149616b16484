/** Commands as buttons, and the dock that keeps the main ones under the thumb. */
import { IS_SERVED } from "../browser";
import type { Block, Button } from "../frame";
import { addressOf } from "../history";
import { type Page, usePage } from "../page";
import { copy } from "../tools";
import { Blocks } from "./blocks";
import { Icon, type IconName } from "./icon";

function give({ key, control }: Button, page: Page): void {
  page.act((game) => (key === null ? game.command(control) : game.press(key)));
}

export function capitalised(label: string): string {
  return label.charAt(0).toUpperCase() + label.slice(1);
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  button?: Button | null;
  /** What a click does if the game gives no `button`. */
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
    <button class={kind} data-repeats={button.repeats} onClick={() => give(button, page)}>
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

/** The `blocks` must stay in sight while they are used: a typed number, or things to choose. */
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
        <ShareButton />
        {!hasDigits && mainButton}
      </div>
      {hasDigits && <NumberPad>{mainButton}</NumberPad>}
    </div>
  );
}

function ShareButton() {
  const page = usePage();
  const line = page.frame.panel.find((block) => block.type === "share-line");
  if (line?.type !== "share-line") return null;
  // The address of a file on one's own disk is of no use to a friend.
  const shared = IS_SERVED ? `${line.text}\n${addressOf(page.frame.link)}` : line.text;
  return <button onClick={() => copy(shared, page)}>{page.words.copyResult}</button>;
}

function NumberPad({ children }: { children: preact.ComponentChildren }) {
  const page = usePage();
  const { pad } = page.frame.buttons;
  const erase = pad.find((button) => button.key === "Backspace");
  const minus = pad.find((button) => button.key === "-");
  const digits = (row: string) =>
    [...row].map((digit) => (
      <button data-repeats onClick={() => page.act((game) => game.press(digit))}>
        {digit}
      </button>
    ));
  const sign = (button: Button, picture: preact.ComponentChildren) => (
    <button
      class="sign"
      data-repeats={button === erase}
      aria-label={capitalised(button.label)}
      onClick={() => give(button, page)}
    >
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
