import { isatty } from "node:tty";
import { STDERR, write } from "../streams";

/** One line on a terminal, which is wiped before anything else is printed. */
export class Progress {
  private shown = "";

  show(text: string): void {
    this.wipe();
    if (isatty(STDERR)) write(STDERR, (this.shown = text));
  }

  wipe(): void {
    if (this.shown !== "") write(STDERR, `\r${" ".repeat(this.shown.length)}\r`);
    this.shown = "";
  }
}
