/** The terminal renderer, with its type as large as the window allows. */
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";

const FONT =
  'Menlo, Consolas, "DejaVu Sans Mono", "Roboto Mono", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", monospace';
/** Columns and rows. Every screen is complete in the first, and usable in the second. */
const WIDE = [80, 24];
const UPRIGHT = [44, 28];
const LEAST = [40, 12];
const ZOOM_STEP = 1.15;
const SMALLEST_TYPE = 7;

export class Display {
  #terminal = new Terminal({
    fontFamily: FONT,
    scrollback: 0,
    disableStdin: true,
    rescaleOverlappingGlyphs: true,
  });
  #zoom = 0;
  /** What the type was last fitted to. */
  #fitted = "";
  /** Called when it has to be fitted and drawn again. */
  onChange = () => {};

  constructor(
    private stage: HTMLElement,
    private holder: HTMLElement,
  ) {
    const recolour = () => {
      const { color, backgroundColor } = getComputedStyle(document.body);
      this.#terminal.options.theme = { foreground: color, background: backgroundColor };
    };
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", recolour);
    recolour();
    this.#terminal.open(holder);
    this.#terminal.textarea?.remove();
    // For the benchmark.
    this.#terminal.onRender(() => dispatchEvent(new Event("drawn")));
    // No cursor, and no wrapping at the last column.
    this.#terminal.write("\x1b[?25l\x1b[?7l");
    // Before WebGL, which would draw every character again for each size that is tried.
    this.fit();
    this.#useWebgl();
  }

  /** It draws blocks edge to edge, where a font leaves hairlines in the pictures. */
  #useWebgl(): void {
    const webgl = new WebglAddon();
    const giveUp = () => {
      webgl.dispose();
      this.#fitted = "";
      this.onChange();
    };
    // Where a phone's screen is only imitated, as in developers' tools, it draws at the wrong scale.
    const scale = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      scale.disconnect();
      const pixels = devicePixelContentBoxSize?.[0].inlineSize;
      if (Math.abs(pixels - contentRect.width * devicePixelRatio) > 2) giveUp();
    });
    try {
      this.#terminal.loadAddon(webgl);
      webgl.onContextLoss(giveUp);
      scale.observe(this.stage);
      this.#fill();
    } catch {
      // The renderer that needs no graphics card carries on.
    }
  }

  get size(): [columns: number, rows: number] {
    return [this.#terminal.cols, this.#terminal.rows];
  }

  write(codes: string): void {
    this.#terminal.write(codes);
  }

  zoom(steps: number): void {
    const before = this.#terminal.options.fontSize;
    this.#zoom += steps;
    this.fit();
    // At a limit, so that one step back has an effect.
    if (this.#terminal.options.fontSize === before) this.#zoom -= steps;
  }

  fit(): void {
    const { clientWidth: width, clientHeight: height } = this.stage;
    const wanted = `${width} ${height} ${this.#zoom} ${devicePixelRatio}`;
    if (width === 0 || height === 0 || wanted === this.#fitted) return;
    this.#fitted = wanted;
    const options = this.#terminal.options;
    const largestFor = ([columns, rows]: number[]) => {
      const [across, down] = this.#cell();
      return (options.fontSize ?? 1) * Math.min(width / columns / across, height / rows / down);
    };
    // A cell is a whole number of pixels, so the size worked out here may be a little too large.
    const fitting = (size: number, [columns, rows]: number[]) => {
      options.fontSize = Math.max(size, SMALLEST_TYPE);
      const [across, down] = this.#cell();
      return size <= SMALLEST_TYPE || (columns * across <= width && rows * down <= height);
    };
    const usual = height > width && width < 600 ? UPRIGHT : WIDE;
    let size = Math.min(largestFor(usual) * ZOOM_STEP ** this.#zoom, largestFor(LEAST));
    while (!fitting(size, this.#zoom > 0 ? LEAST : usual)) size *= 0.98;
    this.#fill();
  }

  #fill(): void {
    const { clientWidth: width, clientHeight: height } = this.stage;
    const [across, down] = this.#cell();
    this.#terminal.resize(
      Math.max(2, Math.floor(width / across)),
      Math.max(1, Math.floor(height / down)),
    );
    this.holder.dataset.columns = String(this.#terminal.cols);
  }

  /** The cell under a point of the window. */
  cellAt(x: number, y: number): [column: number, row: number] | null {
    const { left, top } = this.#area();
    const [across, down] = this.#cell();
    return x < left || y < top
      ? null
      : [Math.floor((x - left) / across), Math.floor((y - top) / down)];
  }

  #area(): DOMRect {
    return (this.holder.querySelector(".xterm-screen") ?? this.holder).getBoundingClientRect();
  }

  #cell(): [width: number, height: number] {
    const { width, height } = this.#area();
    return [width / this.#terminal.cols, height / this.#terminal.rows];
  }
}
