import type { Rows } from "../run/rows";
import type { Printed } from "./line";
import { FLUSHING_LINES, Screen, type Lettering, type SavedScreen } from "./screen";

/** A step back replays at most about this many bytes, and the longest output needs 64 saves. */
const SPACING = 128 * 1024;

const [NEWLINE, ESCAPE] = [10, 27];

/** Goes back by replaying from a saved screen, as the recorder does from a checkpoint. */
export class RewindingScreen {
  private screen: Screen;
  private readonly saves: SavedScreen[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly lettering: Lettering) {
    this.screen = new Screen(lettering);
  }

  /** `bytes` is the start of the same output in every call. */
  show(bytes: Uint8Array, rows: Rows): Promise<Printed> {
    const shown = this.queue.then(() => this.seek(bytes)).then(() => this.screen.show(rows));
    this.queue = shown;
    return shown;
  }

  private async seek(bytes: Uint8Array): Promise<void> {
    const saved = this.saves.filter(({ length }) => length <= bytes.length).at(-1);
    if (this.screen.length > bytes.length || this.screen.length < (saved?.length ?? 0)) {
      this.screen = new Screen(this.lettering, saved);
      await this.screen.write(new Uint8Array());
    }
    // An endless loop prints megabytes, and lines with no controls leave nothing once scrolled away.
    const tail = startOfLastLines(bytes, FLUSHING_LINES);
    if (tail > this.screen.length && !bytes.subarray(this.screen.length).includes(ESCAPE)) {
      this.screen.length = tail;
      await this.screen.write(bytes.subarray(tail));
    }
    while (this.screen.length < bytes.length) {
      // A screen is saved only where no character or control is half written.
      let end = Math.max((this.saves.at(-1)?.length ?? 0) + SPACING, this.screen.length);
      while (end < bytes.length && bytes[end] !== NEWLINE && bytes[end] !== ESCAPE) end++;
      await this.screen.write(bytes.subarray(this.screen.length, end));
      if (end < bytes.length) this.saves.push(this.screen.save());
    }
  }
}

function startOfLastLines(bytes: Uint8Array, count: number): number {
  let start = bytes.length;
  for (let left = count; left > 0 && start > 0; left--)
    start = Math.max(0, bytes.lastIndexOf(NEWLINE, start - 1));
  return start;
}
