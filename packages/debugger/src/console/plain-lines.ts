import { countWhile } from "@mazestep/recorder";
import type { Rows } from "../run/rows";
import type { OutputLine, Printed } from "./line";

const [TAB, NEWLINE, SPACE, TILDE] = [9, 10, 32, 126];

/** A pane shows only the start of a longer line. */
const MAX_LINE_BYTES = 8192;

/** Output that is only lines of ASCII needs no terminal, and any part of it is read at once. */
export class PlainLines {
  private readonly starts: number[] = [];
  private scanned = 0;

  /** Takes in what is new. False once there is anything that needs a terminal. */
  accepts(bytes: Uint8Array): boolean {
    for (; this.scanned < bytes.length; this.scanned++) {
      const byte = bytes[this.scanned];
      if ((byte < SPACE || byte > TILDE) && byte !== NEWLINE && byte !== TAB) return false;
      if (this.scanned === 0 || bytes[this.scanned - 1] === NEWLINE) this.starts.push(this.scanned);
    }
    return true;
  }

  show(bytes: Uint8Array, { first, count }: Rows): Printed {
    const total = this.countBefore(bytes.length);
    const starts = this.starts.slice(first, Math.min(first + count, total));
    const lines = starts.map((offset, i): OutputLine => {
      const end = Math.min(this.starts[first + i + 1] ?? Infinity, offset + MAX_LINE_BYTES);
      const text = new TextDecoder().decode(bytes.subarray(offset, end)).replace("\n", "");
      return { spans: text === "" ? [] : [{ text }], offset };
    });
    return { lines, total, latest: total - 1 };
  }

  private countBefore(offset: number): number {
    return countWhile(this.starts.length, (index) => this.starts[index] < offset);
  }
}
