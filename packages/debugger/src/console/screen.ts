import type { Codec } from "@mazestep/recorder";
import { SerializeAddon } from "@xterm/addon-serialize";
import { Terminal } from "@xterm/headless";
import type { Rows } from "../run/rows";
import type { OutputLine, Printed } from "./line";
import { spansOf } from "./spans";
import { widths } from "./widths";

/** Room for a 101×101 maze with its marks, neither wrapped nor scrolled. */
const SIZE = { cols: 512, rows: 128 };
const SCROLLBACK = 1000;
const KEPT_ROWS = SIZE.rows + SCROLLBACK;

/** After this many lines nothing earlier is left, wherever the cursor was. */
export const FLUSHING_LINES = KEPT_ROWS + SIZE.rows;

/** Text, with any changes of colour in it; or else one control, which may move the cursor. */
// eslint-disable-next-line no-control-regex -- A terminal's controls are what it is about.
const PIECE = /((?:\x1b\[[\d;]*m)*[^\x1b\r\n]+)|\x1b\[[0-?]*[@-~]|[^]/g;
// eslint-disable-next-line no-control-regex -- The same.
const COLOUR = /^\x1b\[[\d;]*m$/;

/** How bytes become characters, and characters cells. */
export interface Lettering {
  readonly codec: Codec;
  readonly hasWideSymbols: boolean;
}

/** All that a screen is, after so many bytes. */
export interface SavedScreen {
  readonly length: number;
  /** What draws it again. */
  readonly sequences: string;
  readonly scrolls: number;
  readonly offsets: Int32Array;
  readonly isInText: boolean;
}

/** A terminal that only goes forwards, and knows which byte each of its rows came from. */
export class Screen {
  /** The offset of the next byte. */
  length = 0;
  private readonly terminal: Terminal;
  private readonly serializer = new SerializeAddon();
  private scrolls = 0;
  /** A ring, by a row's number since the start. */
  private readonly offsets = new Int32Array(KEPT_ROWS);
  /** The cursor has not been moved since text was last written. */
  private isInText = false;
  private readonly toUtf8: (piece: Uint8Array) => Uint8Array;

  constructor({ codec, hasWideSymbols }: Lettering, saved?: SavedScreen) {
    this.toUtf8 = codec.transcoder();
    const options = { scrollback: SCROLLBACK, convertEol: true, allowProposedApi: true };
    const terminal = (this.terminal = new Terminal({ ...SIZE, ...options, logLevel: "off" }));
    const provider = widths(hasWideSymbols);
    terminal.unicode.register(provider);
    terminal.unicode.activeVersion = provider.version;
    terminal.loadAddon(this.serializer);
    terminal.onScroll(() => this.scrolls++);
    if (!saved) return;
    ({ length: this.length, isInText: this.isInText } = saved);
    this.offsets.set(saved.offsets);
    terminal.write(saved.sequences, () => (this.scrolls = saved.scrolls));
  }

  async write(bytes: Uint8Array): Promise<void> {
    const start = this.length;
    this.length += bytes.length;
    // One character for each byte, so that a match's index is an offset.
    const symbols = new TextDecoder().decode(bytes.map((byte) => Math.min(byte, 0x7f)));
    let rowBefore = 0;
    this.terminal.write("", () => (rowBefore = this.cursorRow));
    for (const { 0: piece, 1: text, index } of symbols.matchAll(PIECE)) {
      this.terminal.write(this.toUtf8(bytes.subarray(index, index + piece.length)), () => {
        if (text !== undefined) this.noteText(rowBefore, start + index);
        else if (!COLOUR.test(piece)) this.isInText = false;
        rowBefore = this.cursorRow;
      });
    }
    await new Promise<void>((resolve) => this.terminal.write("", resolve));
  }

  save(): SavedScreen {
    const { length, scrolls, isInText } = this;
    const sequences = this.serializer.serialize();
    return { length, sequences, scrolls, offsets: this.offsets.slice(), isInText };
  }

  show({ first, count }: Rows): Printed {
    const buffer = this.terminal.buffer.active;
    let total = buffer.length;
    while (total > 0 && buffer.getLine(total - 1)?.translateToString(true) === "") total--;
    const lines: OutputLine[] = [];
    for (let y = first; y < Math.min(first + count, total); y++) {
      const line = buffer.getLine(y);
      const offset = this.offsets[(this.scrolls - buffer.baseY + y) % KEPT_ROWS];
      if (line) lines.push({ spans: spansOf(line), offset });
    }
    return { lines, total, latest: Math.min(buffer.baseY + buffer.cursorY, total - 1) };
  }

  private get cursorRow(): number {
    return this.scrolls + this.terminal.buffer.active.cursorY;
  }

  /** Long text wraps onto further rows. */
  private noteText(firstRow: number, offset: number): void {
    for (let row = firstRow + Number(this.isInText); row <= this.cursorRow; row++)
      this.offsets[row % KEPT_ROWS] = offset;
    this.isInText = true;
  }
}
