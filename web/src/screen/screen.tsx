/** The parts of every screen. `styles/layout.css` decides where each goes. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Block } from "../frame";
import { usePage } from "../page";
import { Blocks } from "./blocks";
import { Board } from "./board";
import { ButtonRow, Dock, IconButton } from "./buttons";
import { GameDialog, MessageDialog } from "./dialogs";
import { Sprite } from "./sprite";

/** In these layouts the caption has a place of its own. Elsewhere it scrolls with the panel. */
const CAPTION_APART = ["lesson", "quiz", "campaign", "home", "load"];
const PREVIEWS = ["home", "campaign", "load", "ending"];

export function Screen() {
  const { frame, words, message, notice } = usePage();
  const { layout, buttons, board } = frame;
  const main = useRef<HTMLElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  const isDocked = (block: Block) => block.type === "number" || block.type === "tray";
  const docked = frame.panel.filter(isDocked);
  const room = roomInTheDock(docked.length > 0, layout === "lesson");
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

  return (
    <main
      key={frame.screen}
      ref={main}
      tabIndex={-1}
      data-layout={layout}
      data-has-board={board !== null}
      data-is-bilingual={frame.isBilingual}
    >
      <Header />
      {board && <Board outline={board} isAPreview={PREVIEWS.includes(layout)} />}
      {hasItsOwnPlace && (
        <div class="caption" tabIndex={0}>
          {caption}
        </div>
      )}
      <section class="panel" ref={panel} tabIndex={0} aria-label={words.details}>
        <Notices />
        {!hasItsOwnPlace && frame.caption.length > 0 && <div class="caption">{caption}</div>}
        <div class="blocks">
          <Blocks blocks={frame.panel.filter((block) => !isDocked(block))} />
        </div>
        <ButtonRow buttons={[...buttons.usual.slice(room), ...buttons.aside]} />
      </section>
      <Dock blocks={docked} usual={buttons.usual.slice(0, room)} />
      {frame.dialog && <GameDialog dialog={frame.dialog} />}
      {message && <MessageDialog message={message} />}
    </main>
  );
}

/** How many buttons fit in one row beside the main one. The rest follow the panel. */
function roomInTheDock(isCrowded: boolean, spansTheWindow: boolean): number {
  if (spansTheWindow && innerWidth >= 900 && innerHeight > 500) return Infinity;
  return isCrowded ? 2 : 3;
}

function Header() {
  const page = usePage();
  const { frame, words } = page;
  const { back, help, menu } = frame.buttons;
  const goBack = () => page.act((game) => game.goToDepth(frame.depth - 1));
  return (
    <header>
      {frame.depth > 1 && (
        <IconButton icon="back" button={back} label={words.back} orElse={goBack} />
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
