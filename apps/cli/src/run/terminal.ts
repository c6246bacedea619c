import { readSync, writeSync } from "node:fs";
import { isatty } from "node:tty";
import type { Host, Output, Wanted } from "@mazestep/scene";

const STDIN = 0;
const READ_BYTES = 1 << 16;
const RETRY_MS = 10;
const CONTROL_C = 3;
const RETURN = 13;
const NEWLINE = 10;

function wait(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** A pipe or a terminal may be non-blocking, and the program that we stand in for would wait. */
function blocking(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      // A reader such as `head` has closed the pipe.
      if (code === "EPIPE") process.exit();
      if (code !== "EAGAIN") throw error;
      wait(RETRY_MS);
    }
  }
}

function write(descriptor: 1 | 2, bytes: Uint8Array): void {
  // Only Node's own stream writes Unicode to a Windows console.
  if (isatty(descriptor))
    return void (descriptor === 1 ? process.stdout : process.stderr).write(bytes);
  for (let done = 0; done < bytes.length;)
    done += blocking(() => writeSync(descriptor, bytes, done));
}

/** Gives a run this process's input, and prints its output as it comes. */
export class RunTerminal implements Host {
  /** All of it, since finding a maze may run the program again. */
  private readonly input: Uint8Array[] = [];
  private printed = 0;
  private asides = 0;
  /** Of the place where standard error shows. */
  private isMidLine = false;

  /** Without `printsOutput`, only what the program writes to standard error is printed. */
  constructor(private readonly printsOutput: boolean) {}

  read(known: number, wanted: Wanted): Uint8Array {
    let start = 0;
    for (const piece of this.input) {
      if (start === known) return piece;
      start += piece.length;
    }
    const piece = wanted === "key" && isatty(STDIN) ? readKeys() : readSome();
    this.input.push(piece);
    return piece;
  }

  show(output: Output): void {
    const printUpTo = (end: number): void => {
      if (this.printsOutput && end > this.printed)
        this.print(1, output.bytes.slice(this.printed, end));
      this.printed = Math.max(this.printed, end);
    };
    for (; this.asides < output.asides.length; this.asides++) {
      const { kind, offset, start, end } = output.asides[this.asides];
      if (kind !== "stderr") continue;
      printUpTo(offset);
      this.print(2, output.terminal(start, end).slice());
    }
    printUpTo(output.bytes.length);
  }

  /** An animation is worth waiting for only if someone is watching. */
  sleep(milliseconds: number): void {
    if (this.printsOutput && isatty(1)) wait(milliseconds);
  }

  /** So that what we have to say does not run on from the program's last words. */
  endLine(): void {
    if (this.isMidLine) this.print(2, Uint8Array.of(NEWLINE));
  }

  private print(descriptor: 1 | 2, bytes: Uint8Array): void {
    write(descriptor, bytes);
    if (descriptor === 2 || (isatty(1) && isatty(2))) this.isMidLine = bytes.at(-1) !== NEWLINE;
  }
}

function readSome(): Uint8Array {
  const buffer = new Uint8Array(READ_BYTES);
  return buffer.slice(
    0,
    blocking(() => readSync(STDIN, buffer)),
  );
}

function readKeys(): Uint8Array {
  process.stdin.setRawMode(true);
  const keys = readSome();
  process.stdin.setRawMode(false);
  if (keys.includes(CONTROL_C)) process.kill(process.pid, "SIGINT");
  return keys.map((key) => (key === RETURN ? NEWLINE : key));
}
