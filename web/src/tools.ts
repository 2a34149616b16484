/** What the menu offers that only a browser can do. */
import { isProgress, mostBytes, qrCode } from "../dist/game/game";
import { element } from "./browser";
import type { Tool } from "./frame";
import { addressOf } from "./history";
import type { Page } from "./page";

export function runTool(tool: Tool, page: Page): void {
  const { link, whyNoLink } = page.frame;
  switch (tool) {
    case "copy-link":
      return whyNoLink ? page.notify(whyNoLink) : void copy(addressOf(link), page);
    case "qr-code":
      return whyNoLink ? page.notify(whyNoLink) : showAQrCode(addressOf(link), page);
    case "full-screen":
      if (document.fullscreenElement) return void document.exitFullscreen();
      return void document.documentElement.requestFullscreen();
    case "open-file":
      return chooseAFile((file) => openFile(file, page));
    case "export":
      return exportProgress(page);
    case "import":
      return chooseAFile(async (file) => importProgress(await bytesOf(file), page));
    case "show-the-text":
      return offerTheText(page);
    case "licences": {
      const text = element<HTMLTemplateElement>("licences").content.textContent ?? "";
      return page.tell({ words: page.words.licences, text });
    }
  }
}

export async function copy(text: string, page: Page): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    page.notify(page.words.copied);
  } catch {
    // A frame, or a page that is served without HTTPS, has no clipboard.
    page.tell({ words: page.words.copyByHand, text });
  }
}

export async function openFile(file: File, page: Page): Promise<void> {
  const bytes = await bytesOf(file);
  if (!isProgress(bytes)) return page.act((game) => game.open(file.name, bytes));
  const choose = () => importProgress(bytes, page);
  const choices = [{ label: page.words.import, isRisky: true, choose }];
  page.tell({ words: page.words.isProgress, choices });
}

function showAQrCode(address: string, page: Page): void {
  const svg = qrCode(address);
  if (!svg) return page.notify(page.words.tooLongToScan);
  const picture = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  page.tell({ words: page.words.scan, picture, text: address });
}

function importProgress(bytes: Uint8Array, page: Page): void {
  const text = new TextDecoder().decode(bytes);
  void page.browser.withTheLock(() => page.act((game) => game.importProgress(text)));
}

/** Some browsers, such as WeChat's, drop a download without a word. */
function offerTheText(page: Page): void {
  const text = page.browser.lastDownload;
  const choices = [{ label: page.words.copy, isRisky: false, choose: () => copy(text, page) }];
  page.tell({ words: page.words.mayNotDownload, text, choices });
}

function download(name: string, text: string, page: Page): void {
  page.browser.download(name, text);
  offerTheText(page);
}

function exportProgress(page: Page): void {
  const { browser } = page;
  const exportNow = () =>
    page.update((game) => {
      const json = game.exportProgress();
      if (json === undefined) page.notify(page.words.cannotExport);
      else download("progress.json", json, page);
    });
  const copies = browser.olderSaveFiles().map((label) => {
    const choose = () => download(label, browser.load(label) ?? "", page);
    return { label, isRisky: false, choose };
  });
  if (copies.length === 0) return exportNow();
  const choices = [{ label: "progress.json", isRisky: false, choose: exportNow }, ...copies];
  page.tell({ words: page.words.whichExport, choices });
}

function chooseAFile(then: (file: File) => void): void {
  const chooser = element<HTMLInputElement>("chooser");
  chooser.value = "";
  chooser.onchange = () => chooser.files?.[0] && then(chooser.files[0]);
  chooser.click();
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes() + 1).arrayBuffer());
}
