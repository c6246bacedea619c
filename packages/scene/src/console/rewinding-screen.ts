import type { Rows } from "../picture/calls";
import type { Printed } from "./line";
import { Screen, type SavedScreen } from "./screen";

/** A step back replays at most about this many bytes, and the longest output needs 64 saves. */
const SPACING = 128 * 1024;

const [NEWLINE, ESCAPE] = [10, 27];

/** Goes back by replaying from a saved screen, as the recorder does from a checkpoint. */
export class RewindingScreen {
  private screen: Screen;
  private readonly saves: SavedScreen[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly hasWideSymbols: boolean) {
    this.screen = new Screen(hasWideSymbols);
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
      this.screen = new Screen(this.hasWideSymbols, saved);
      await this.screen.write(new Uint8Array());
    }
    while (this.screen.length < bytes.length) {
      // A screen is saved only where no character or control is half written.
      let end = (this.saves.at(-1)?.length ?? 0) + SPACING;
      while (end < bytes.length && bytes[end] !== NEWLINE && bytes[end] !== ESCAPE) end++;
      await this.screen.write(bytes.subarray(this.screen.length, end));
      if (end < bytes.length) this.saves.push(this.screen.save());
    }
  }
}
