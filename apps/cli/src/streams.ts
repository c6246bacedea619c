import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { complaintOf, UsageError } from "./usage-error";

export const STDOUT = 1;
export const STDERR = 2;
export type Stream = typeof STDOUT | typeof STDERR;

const RETRY_MS = 10;
/** What a terminal acts on and does not show, apart from a tab. */
const CONTROLS = /(?!\t)[\p{Cc}\p{Bidi_Control}]/gu;

/** Those that take no more. */
const closed = new Set<Stream>();

/** A line of our own on standard output. */
export function say(line: string): void {
  write(STDOUT, `${inert(line)}\n`);
}

/** A line of our own on standard error. */
export function warn(line: string): void {
  write(STDERR, `${inert(line)}\n`);
}

/** Our lines quote names and text from files. JSON spells a character this way too, so it stays valid. */
function inert(line: string): string {
  return line.replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Writes all of it as it is, and returns once it is written. */
export function write(stream: Stream, content: Uint8Array | string): void {
  // Only Node's own stream writes Unicode to a Windows console.
  if (isatty(stream))
    return void (stream === STDOUT ? process.stdout : process.stderr).write(content);
  if (closed.has(stream)) return;
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  try {
    for (let done = 0; done < bytes.length;) done += blocking(() => writeSync(stream, bytes, done));
  } catch (error) {
    closed.add(stream);
    // A reader such as `head` has had enough. The run goes on, since its findings are still wanted.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    const complaint = complaintOf(error, stream === STDOUT ? "standard output" : "standard error");
    throw complaint === null ? error : new UsageError(complaint);
  }
}

/** A pipe or a terminal may be non-blocking, and the program that we stand in for would wait. */
export function blocking(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      wait(RETRY_MS);
    }
  }
}

export function wait(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
