import type { Rows } from "../run/rows";
import type { Viewpoint } from "../run/viewpoint";

const [NEWLINE, RETURN] = [10, 13];
/** A pane shows only the start of a longer line. */
const MAX_LINE_BYTES = 8192;
const BYTES_PER_ROW = 8;

/** Some rows of a file. One that has a zero byte is not text, and its rows are bytes in hexadecimal. */
export interface FileView {
  readonly isText: boolean;
  readonly lines: readonly string[];
  readonly total: number;
}

/** The files that the program has made or changed, as they are at the position. */
export class WrittenFiles {
  constructor(private readonly viewpoint: Viewpoint) {}

  names(): string[] {
    return this.now().map(({ name }) => name);
  }

  /** Null if the program has written no such file by now. The same holds for `view`. */
  bytesOf(name: string): Uint8Array<ArrayBuffer> | null {
    return this.find(name)?.slice() ?? null;
  }

  view(name: string, rows: Rows): FileView | null {
    const bytes = this.find(name);
    const codec = this.viewpoint.here()?.run.recording.program.codec;
    if (!bytes || !codec) return null;
    if (bytes.includes(0)) return { isText: false, ...hexRows(bytes, rows) };
    const { lines, total } = linesOf(bytes, rows);
    return { isText: true, lines: lines.map((line) => codec.decode(line)), total };
  }

  private find(name: string): Uint8Array | undefined {
    return this.now().find((file) => file.name === name)?.bytes;
  }

  private now(): { name: string; bytes: Uint8Array }[] {
    const here = this.viewpoint.here();
    return here ? here.run.recording.read(here.now, (reader) => reader.writtenFiles) : [];
  }
}

function linesOf(
  bytes: Uint8Array,
  { first, count }: Rows,
): { lines: Uint8Array[]; total: number } {
  const lines: Uint8Array[] = [];
  let total = 0;
  for (let start = 0; start < bytes.length; total++) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    if (total >= first && total < first + count) {
      const textEnd = bytes[end - 1] === RETURN ? end - 1 : end;
      lines.push(bytes.subarray(start, Math.min(textEnd, start + MAX_LINE_BYTES)));
    }
    start = end + 1;
  }
  return { lines, total };
}

function hexRows(bytes: Uint8Array, { first, count }: Rows): Pick<FileView, "lines" | "total"> {
  const total = Math.ceil(bytes.length / BYTES_PER_ROW);
  const lines: string[] = [];
  for (let row = first; row < Math.min(first + count, total); row++) {
    const piece = bytes.subarray(row * BYTES_PER_ROW, (row + 1) * BYTES_PER_ROW);
    lines.push(Array.from(piece, (byte) => byte.toString(16).padStart(2, "0")).join(" "));
  }
  return { lines, total };
}
