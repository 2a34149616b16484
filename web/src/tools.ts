/** The page's own buttons. Their words come from the game. */
import { qrCode } from "../dist/game/game";
import type { Browser } from "./browser";
import type { Display } from "./display";
import { button, element } from "./dom";
import type { Frame } from "./frame";
import { type Act, bytesOf } from "./input";

const COPIED_MILLIS = 1500;

export class Tools {
  #labels: Record<string, string> = {};
  #shareLine = "";

  constructor(act: Act, display: Display, browser: Browser) {
    const on = (id: string, action: () => void) => element(id).addEventListener("click", action);
    on("smaller", () => act(() => display.zoom(-1)));
    on("larger", () => act(() => display.zoom(1)));
    on("fullScreen", () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    );
    // An iPhone has no full screen, and a frame may be denied it.
    element("fullScreen").hidden = !document.fullscreenEnabled;
    on("more", () => this.#openTheMenu(browser));
    on("copyResult", () => this.#copy(this.#shareLine));
    on("copyLink", () => this.#copy(location.href));
    on("showKeypad", () => (element("keypad").hidden = !element("keypad").hidden));
    on("showLicences", () =>
      say(element<HTMLTemplateElement>("licences").content.textContent ?? ""),
    );
    on("open", () => choose((name, bytes) => act((game) => game.open(name, bytes))));
    on("import", () => choose((_, bytes) => act((game) => game.importProgress(bytes))));

    // A clicker has no other way of closing a QR code.
    element("message").addEventListener("keydown", (event) => {
      const isShowingOne = !element("picture").hidden;
      if (!isShowingOne || !["q", "PageDown", "PageUp"].includes(event.key)) return;
      event.stopPropagation();
      element<HTMLDialogElement>("message").close();
    });
  }

  relabel(labels: Record<string, string>): void {
    this.#labels = labels;
    document.title = labels.title;
    element<HTMLInputElement>("typing").placeholder = labels.type;
    for (const it of document.querySelectorAll<HTMLElement>("[data-text]"))
      it.textContent = labels[it.dataset.text ?? ""];
    for (const it of document.querySelectorAll<HTMLElement>("[data-label]")) {
      it.setAttribute("aria-label", labels[it.dataset.label ?? ""]);
      if (it instanceof HTMLButtonElement) it.title = labels[it.dataset.label ?? ""];
    }
  }

  show(frame: Frame): void {
    this.#shareLine = frame.shareLine ?? "";
    element("copyResult").hidden = frame.shareLine === null;
    if (frame.wantsAQrCode) say(location.href, qrCode(location.href));
  }

  #openTheMenu(browser: Browser): void {
    const exporter = (name: string) =>
      button(`${this.#labels.export} ${name}`, () =>
        browser.download(name, browser.load(name) ?? ""),
      );
    element("exports").replaceChildren(...browser.saveFiles().map(exporter));
    element<HTMLDialogElement>("menu").showModal();
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A frame, or a page that is served without HTTPS, has no clipboard.
      return say(`${this.#labels.copyByHand}\n\n${text}`);
    }
    const notice = button(this.#labels.copied, () => {});
    element("tools").prepend(notice);
    setTimeout(() => notice.remove(), COPIED_MILLIS);
  }
}

function say(text: string, svg?: string): void {
  const picture = element<HTMLImageElement>("picture");
  picture.hidden = svg === undefined;
  if (svg) picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  element("said").textContent = text;
  element<HTMLDialogElement>("message").showModal();
  element("message").scrollTop = 0;
}

function choose(then: (name: string, bytes: Uint8Array) => void): void {
  const chooser = element<HTMLInputElement>("chooser");
  chooser.value = "";
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) then(file.name, await bytesOf(file));
  };
  chooser.click();
}
