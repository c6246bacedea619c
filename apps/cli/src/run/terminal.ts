import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import type { Codec, Host, Output, Wanted } from "@mazestep/debugger";
import { STDERR, STDOUT, wait, write, type Stream } from "../streams";
import { readInput } from "./keyboard";

const NEWLINE = 10;

/** Gives a run this process's input, and prints its output as it comes. */
export class RunTerminal implements Host {
  /** All of it, since finding a maze may run the program again. */
  private readonly input: Uint8Array[] = [];
  private printed = 0;
  private asides = 0;
  /** Of the place where standard error shows. */
  private isMidLine = false;
  private readonly toUtf8: Record<Stream, (piece: Uint8Array) => Uint8Array>;

  /** Without `printsOutput`, only what the program writes to standard error is printed. */
  constructor(
    private readonly printsOutput: boolean,
    private readonly codec: Codec,
  ) {
    this.toUtf8 = { [STDOUT]: codec.transcoder(), [STDERR]: codec.transcoder() };
  }

  read(known: number, wanted: Wanted): Uint8Array {
    let start = 0;
    for (const piece of this.input) {
      if (start === known) return piece;
      start += piece.length;
    }
    const piece = readInput(wanted, this.codec);
    this.input.push(piece);
    return piece;
  }

  show(output: Output): void {
    const printUpTo = (end: number): void => {
      if (this.printsOutput && end > this.printed)
        this.print(STDOUT, output.bytes.slice(this.printed, end));
      this.printed = Math.max(this.printed, end);
    };
    for (; this.asides < output.asides.length; this.asides++) {
      const { kind, offset, start, end } = output.asides[this.asides];
      if (kind !== "stderr") continue;
      printUpTo(offset);
      this.print(STDERR, output.terminal(start, end).slice());
    }
    printUpTo(output.bytes.length);
  }

  /** An animation is worth waiting for only if someone is watching. */
  sleep(milliseconds: number): void {
    if (this.printsOutput && isatty(STDOUT)) wait(milliseconds);
  }

  /** Windows would ask the network about a path that starts with two slashes. */
  hasFolder(path: string): boolean {
    return !path.startsWith("//") && existsSync(path);
  }

  /** So that what we have to say does not run on from the program's last words. */
  endLine(): void {
    if (this.isMidLine) this.print(STDERR, Uint8Array.of(NEWLINE));
  }

  private print(stream: Stream, bytes: Uint8Array): void {
    write(stream, this.toUtf8[stream](bytes));
    if (stream === STDERR || (isatty(STDOUT) && isatty(STDERR)))
      this.isMidLine = bytes.at(-1) !== NEWLINE;
  }
}
