import { emitKeypressEvents, type Key } from "node:readline";

const CSI = "\x1b[";
/** The alternate screen, with no cursor and no wrapping; and back. */
const TAKE_OVER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}2J`;
const GIVE_BACK = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

const SIGNALS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 } as const;

/** Moves the cursor along its line. Columns count from 0. */
export const toColumn = (column: number): string => `${CSI}${column + 1}G`;

/** Select Graphic Rendition, unless the user has asked for no colour. */
export function painted(text: string, rendition: string): string {
  return process.env.NO_COLOR || rendition === "" ? text : `${CSI}${rendition}m${text}${CSI}0m`;
}

/** The whole terminal, until `close` or the end of the process. */
export class Terminal {
  private shown: readonly string[] = [];
  private isOpen = true;

  constructor(onKey: (key: Key) => void, onResize: () => void) {
    const { stdin, stdout } = process;
    stdout.write(TAKE_OVER);
    process.on("exit", () => this.close());
    for (const [signal, code] of Object.entries(SIGNALS))
      process.on(signal, () => process.exit(code));
    stdout.on("resize", () => {
      this.shown = [];
      stdout.write(`${CSI}2J`);
      onResize();
    });
    if (!stdin.isTTY) return;
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on("keypress", (_text: string, key: Key) => onKey(key));
  }

  get size(): { rows: number; columns: number } {
    return { rows: process.stdout.rows || 24, columns: process.stdout.columns || 80 };
  }

  /** Rewrites only the lines that changed, in one write, so nothing flickers. */
  draw(lines: readonly string[]): void {
    let text = "";
    for (let i = 0; i < Math.max(lines.length, this.shown.length); i++) {
      if (lines[i] !== this.shown[i]) text += `${CSI}${i + 1};1H${lines[i] ?? ""}${CSI}K`;
    }
    this.shown = lines;
    if (this.isOpen) process.stdout.write(text);
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    if (process.stdin.isTTY) process.stdin.setRawMode(false).pause();
    process.stdout.write(GIVE_BACK);
  }
}
