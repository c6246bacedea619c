import type { FunctionCode, Mention } from "@mazestep/compiler";
import type { Origin } from "../finding";
import { Mark, markIn, wordOf } from "../memory/marks";
import type { State } from "../state";

/** Reports the use of a value that was never given, and says where its lack began. */
export class Uninitialised {
  private passed: { mention: Mention; step: number } | null = null;
  private readonly origins = new Map<Mention | FunctionCode, Origin>();

  constructor(private readonly state: State) {}

  /** Passing it is only a copy. But if hidden code then uses one, as `cout << x` does, it is this. */
  passedToHiddenCode(mention: Mention): void {
    this.passed = { mention, step: this.state.reporter.step };
  }

  /** The shadow of a copy, which remembers the first copy that the user's code made. */
  carried(shadow: number, mention: Mention | undefined): number {
    const mark = markIn(shadow);
    if (mark >= Mark.told && mark !== Mark.unset) return wordOf(mark);
    return wordOf(mention ? this.markOf(mention, { kind: "copy", ...mention }) : Mark.unset);
  }

  /** The function has ended without giving the result that belongs at this address. */
  gaveNoResult(code: FunctionCode, address: number, size: number): void {
    const origin: Origin = { kind: "no-result", text: code.name, at: code.entry.at };
    this.state.memory.mark(address, size, this.markOf(code, origin));
  }

  used({ at, text }: Mention, shadow: number): void {
    const { reporter, marks } = this.state;
    const mark = markIn(shadow);
    if (mark === Mark.told) return;
    reporter.warnOnce("uninitialised-read", at, () => {
      const passed = this.passed?.step === reporter.step ? this.passed.mention.text : null;
      const expression = reporter.hiddenCall ? passed : text;
      const origin = marks.origins.entryOf(mark);
      const isItself = origin?.kind === "copy" && origin.text === expression;
      return { kind: "uninitialised-read", expression, origin: isItself ? null : origin };
    });
  }

  private markOf(source: Mention | FunctionCode, origin: Origin): number {
    const known = this.origins.get(source);
    if (!known) this.origins.set(source, origin);
    return this.state.marks.origins.markOf(known ?? origin);
  }
}
