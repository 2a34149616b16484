/** The parts of every screen. `styles/layout.css` decides where each goes. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Block, Frame } from "../frame";
import { usePage } from "../page";
import { runTool } from "../tools";
import { Blocks } from "./blocks";
import { Board } from "./board";
import { ButtonRow, Dock, IconButton, capitalised } from "./buttons";
import { GameDialog, MessageDialog } from "./dialogs";
import { fit } from "./fit";
import { Sprite } from "./sprite";

/** In these layouts the caption has a place of its own. Elsewhere it scrolls with the panel. */
const CAPTION_APART = ["lesson", "quiz", "campaign", "home", "load"];
const PREVIEWS = ["home", "campaign", "load", "ending"];

export function Screen() {
  const page = usePage();
  const { frame, words, message, notice } = page;
  const { layout, buttons, board, twin } = frame;
  const main = useRef<HTMLElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  const isTaught = layout === "lesson" || layout === "quiz";
  const isDocked = ({ type }: Block) =>
    type === "number" || type === "tray" || (type === "menu" && isTaught && !isWide());
  const docked = frame.panel.filter(isDocked);
  const isTheHeadline = ({ type }: Block) => type === "headline";
  const room = roomInTheDock(frame);
  // On a phone the other buttons are in the menu, unless a sentence speaks of them.
  const others = [...buttons.usual.slice(room), ...buttons.aside].filter(
    (button) => button.isNamed || layout === "home" || isWide(),
  );
  const caption = <Blocks blocks={frame.caption} />;
  const hasItsOwnPlace = CAPTION_APART.includes(layout);

  // A dialog or a field that has taken the focus keeps it.
  const isModal = frame.dialog !== null || message !== null;
  useLayoutEffect(() => {
    const isTyping = document.activeElement?.matches("input, textarea");
    if (isModal || isTyping || !document.hasFocus()) return;
    const grid = main.current?.querySelector<HTMLElement>("[role=grid][tabindex]");
    (grid ?? main.current)?.focus({ preventScroll: true });
  }, [frame.screen, isModal]);
  useLayoutEffect(() => {
    if (frame.notices.length > 0 || notice) panel.current?.scrollTo(0, 0);
  }, [frame.notices.join(), notice]);
  useLayoutEffect(() => {
    if (!isWide() || !isTaught) return;
    main.current?.querySelectorAll<HTMLElement>(":scope > .caption, .panel").forEach(fit);
  });

  return (
    <main
      key={frame.screen}
      ref={main}
      tabIndex={-1}
      data-layout={layout}
      data-has-keys={page.hasKeys}
      data-has-board={board !== null}
      data-sweeps={board?.sweeps}
      data-is-bilingual={frame.isBilingual}
    >
      <Header />
      {board && twin ? (
        <div class="twins">
          <Board outline={twin} isAPreview={false} side="left" />
          <Board outline={board} isAPreview={false} side="right" />
        </div>
      ) : (
        board && <Board outline={board} isAPreview={PREVIEWS.includes(layout)} />
      )}
      <Blocks blocks={frame.panel.filter(isTheHeadline)} />
      {hasItsOwnPlace && (
        <div class="caption" tabIndex={0}>
          {caption}
        </div>
      )}
      <section class="panel" ref={panel} tabIndex={0} aria-label={words.details}>
        <Notices />
        <ButtonRow buttons={buttons.reminded} />
        {!hasItsOwnPlace && frame.caption.length > 0 && <div class="caption">{caption}</div>}
        <div class="blocks">
          <Blocks
            blocks={frame.panel.filter((block) => !isDocked(block) && !isTheHeadline(block))}
          />
        </div>
        <Hints />
        {layout === "load" && (
          <div class="aside">
            <button onClick={() => runTool("open-file", page)}>
              {capitalised(words.openFile)}
            </button>
          </div>
        )}
        <ButtonRow buttons={others} />
      </section>
      <Dock blocks={docked} usual={buttons.usual.slice(0, room)} />
      {frame.dialog && <GameDialog dialog={frame.dialog} />}
      {message && <MessageDialog message={message} />}
    </main>
  );
}

/** This query must match the projector's in `styles/layout.css`. */
function isWide(): boolean {
  return matchMedia("(min-aspect-ratio: 6/5) and (min-width: 900px) and (min-height: 501px)")
    .matches;
}

/** How many of the usual buttons fit in one row. The rest follow the panel. */
function roomInTheDock({ layout, buttons, panel }: Frame): number {
  if (layout === "home") return 0;
  if (layout === "lesson" && isWide()) return Infinity;
  if (panel.some((block) => block.type === "number")) return 2;
  if (panel.some((block) => block.type === "share-line")) return 1;
  if (layout === "quiz" && !isWide()) return buttons.main ? 1 : 2;
  if (!buttons.main || buttons.hasDigits) return 4;
  return isWide() ? 3 : 2;
}

/** What can be done that no button speaks of. */
function Hints() {
  const page = usePage();
  const { board, buttons, layout } = page.frame;
  if (!page.hasKeys) {
    return board?.isTraced && buttons.hasDigits ? (
      <p class="hints">{page.words.howToPencil}</p>
    ) : null;
  }
  if (layout === "home" || buttons.keyHints.length === 0) return null;
  return (
    <p class="hints">
      {buttons.keyHints.map(([keys, label]) => (
        <span>
          <kbd>{keys}</kbd> {label}{" "}
        </span>
      ))}
    </p>
  );
}

function Header() {
  const page = usePage();
  const { frame, words } = page;
  const { help, menu } = frame.buttons;
  const goBack = () => page.act((game) => game.press("Esc"));
  return (
    <header>
      {frame.depth > (frame.dialog ? 1 : 0) && (
        <IconButton icon="back" label={words.back} orElse={goBack} />
      )}
      {frame.layout === "home" ? (
        <div class="name">
          <h1 aria-label={words.game}>
            <Sprite name="logo" />
          </h1>
          <p>{words.tagline}</p>
        </div>
      ) : (
        <div class="title">
          <h1>{frame.title}</h1>
          <p>{frame.status}</p>
        </div>
      )}
      {help && <IconButton icon="help" button={help} label={help.label} />}
      {menu && <IconButton icon="menu" button={menu} label={menu.label} />}
    </header>
  );
}

function Notices() {
  const { frame, notice } = usePage();
  const notices = notice ? [...frame.notices, notice] : frame.notices;
  return (
    <>
      {notices.map((it) => (
        <p class="notice">{it}</p>
      ))}
    </>
  );
}
