import type { Mention } from "@mazestep/compiler";
import type { Reporter } from "./reporter";

/** Reports the use of a value that was never given, by the name that the user knows it by. */
export class Uninitialised {
  private passed: { mention: Mention; step: number } | null = null;

  constructor(private readonly reporter: Reporter) {}

  /** Passing it is only a copy. But if hidden code then uses one, as `cout << x` does, it is this. */
  passedToHiddenCode(mention: Mention): void {
    this.passed = { mention, step: this.reporter.step };
  }

  used({ at, text }: Mention): void {
    const { reporter } = this;
    reporter.warnOnce("uninitialised-read", at, () => {
      const passed = this.passed?.step === reporter.step ? this.passed.mention.text : null;
      return { kind: "uninitialised-read", expression: reporter.hiddenCall ? passed : text };
    });
  }
}
