/** The game's help, menu and questions, and the page's own messages. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Dialog } from "../frame";
import { type Message, usePage } from "../page";
import { IconButton, KeyHint, capitalised } from "./buttons";

interface ModalProps {
  name: string;
  /** The button that has the focus. */
  selected: number;
  close: () => void;
  children: ComponentChildren;
}

function Modal({ name, selected, close, children }: ModalProps) {
  const { words } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }, [name, selected]);
  const onCancel = (event: Event) => {
    event.preventDefault();
    close();
  };
  // A click on the dialog itself is a click beside it, since its contents fill it.
  const onClick = (event: Event) => event.target === dialog.current && close();
  return (
    <dialog ref={dialog} aria-label={name} onCancel={onCancel} onClick={onClick}>
      <div>
        <IconButton icon="close" label={words.close} orElse={close} />
        {children}
      </div>
    </dialog>
  );
}

export function GameDialog({ dialog }: { dialog: Dialog }) {
  const page = usePage();
  const close = () => page.act((game) => game.press("Esc"));
  const name = dialog.words || (page.frame.buttons.menu?.label ?? "");
  const row = ({ label, hint, isRisky, isForKeysOnly }: Dialog["rows"][0], index: number) =>
    (page.hasKeys || !isForKeysOnly) && (
      <button
        class={isRisky ? "risky" : undefined}
        aria-current={index === dialog.selected}
        onClick={() => page.act((game) => game.chooseEntry(index))}
      >
        <span>{capitalised(label)}</span>
        <KeyHint hint={hint} />
      </button>
    );
  return (
    <Modal name={name} selected={dialog.selected} close={close}>
      {dialog.words ? <p>{dialog.words}</p> : <h2>{capitalised(name)}</h2>}
      <div class="choices" data-is-long={dialog.rows.length > 6}>
        {dialog.rows.map(row)}
      </div>
    </Modal>
  );
}

export function MessageDialog({ message }: { message: Message }) {
  const page = usePage();
  const { words, text, picture, choices = [] } = message;
  const close = () => page.tell(null);
  const closeAnd = (choose: () => void) => () => {
    close();
    choose();
  };
  return (
    <Modal name={words} selected={0} close={close}>
      <p>{capitalised(words)}</p>
      {picture && <img src={picture} alt={text} />}
      {text && <pre tabIndex={0}>{text}</pre>}
      <div class="choices">
        <button aria-current onClick={close}>
          {capitalised(choices.length > 0 && !text ? page.words.cancel : page.words.close)}
        </button>
        {choices.map(({ label, isRisky, choose }) => (
          <button class={isRisky ? "risky" : undefined} onClick={closeAnd(choose)}>
            {label}
          </button>
        ))}
      </div>
    </Modal>
  );
}
