import { execFileSync } from "node:child_process";
import { readSync } from "node:fs";
import { isatty } from "node:tty";
import type { Codec, Wanted } from "@mazestep/debugger";
import { blocking } from "../streams";

const STDIN = 0;
const READ_BYTES = 1 << 16;
const CONTROL_C = 3;
const CONTROL_Z = 26;
const RETURN = 13;
const NEWLINE = 10;

/** Passes on one piece of its input, and exits before Node asks the console for another. */
const RELAY = `
  if (process.argv[1] === "key") process.stdin.setRawMode(true);
  process.stdin.once("data", (piece) => {
    require("node:fs").writeSync(1, piece);
    process.exit();
  });`;

/** Waits for the next piece of standard input. It is empty at the end. */
export function readInput(wanted: Wanted, codec: Codec): Uint8Array {
  // A file or a pipe keeps its bytes, as under gcc. A terminal gives UTF-8, whatever the program is in.
  if (!isatty(STDIN)) return readSome();
  const typed = process.platform === "win32" ? readConsole(wanted) : readTerminal(wanted);
  const piece = codec.name === "UTF-8" ? typed : codec.encode(new TextDecoder().decode(typed));
  if (wanted !== "key") return piece;
  if (piece.includes(CONTROL_C)) process.kill(process.pid, "SIGINT");
  return piece.map((key) => (key === RETURN ? NEWLINE : key));
}

/**
 * `readSync` gives a Windows console's text in its code page. Only `process.stdin` gives UTF-8,
 * and a run cannot wait for a stream, so another process does the waiting.
 */
export function readConsole(wanted: Wanted, input: number = STDIN): Uint8Array {
  const piece = execFileSync(process.execPath, ["--eval", RELAY, wanted], {
    stdio: [input, "pipe", "inherit"],
  });
  // There, a line that starts with Ctrl+Z ends the input.
  return wanted !== "key" && piece[0] === CONTROL_Z ? new Uint8Array() : piece;
}

function readTerminal(wanted: Wanted): Uint8Array {
  if (wanted !== "key") return readSome();
  process.stdin.setRawMode(true);
  const keys = readSome();
  process.stdin.setRawMode(false);
  return keys;
}

function readSome(): Uint8Array {
  const buffer = new Uint8Array(READ_BYTES);
  try {
    const length = blocking(() => readSync(STDIN, buffer));
    return buffer.slice(0, length);
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if ((error as NodeJS.ErrnoException).code === "EOF") return new Uint8Array();
    throw error;
  }
}
