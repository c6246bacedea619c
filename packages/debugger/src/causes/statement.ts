import type { Deed, Instruction, Reader, Site, StepPoint, Work } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { sourceAt } from "../story/source";

export type CallInstruction = Extract<Instruction, { operands: unknown }>;

export const callIn = ({ instruction }: Deed): CallInstruction | null =>
  instruction && "operands" in instruction ? instruction : null;

/** Whether it calls a function of the user's, and so ends its step. */
export function callsOut({ instruction }: Deed): boolean {
  if (instruction?.kind === "call") return !instruction.callee.isHidden;
  return instruction?.kind === "call-through";
}

export const statementAt = (run: Run, at: Site): string => sourceAt(run, at).replace(/;$/, "");

/** One statement or test as it ran. Each call in it ends a step, so it may span several. */
export class Statement {
  private constructor(
    readonly run: Run,
    readonly step: number,
    /** In order, up to the end of the step that it was asked for. */
    readonly deeds: readonly Deed[],
    readonly at: Site,
  ) {}

  static *of(run: Run, step: number): Work<Statement> {
    const { recording } = run;
    const pointOf = (each: number): StepPoint => recording.moment(each).point;
    const deeds = yield* recording.tracing(step);
    let first = step;
    while (pointOf(first).kind === "resume") {
      const entered = recording.read(first - 1, ({ top }) => top?.entered ?? 0);
      const earlier = entered > 1 ? yield* recording.tracing(entered - 1) : [];
      // The library may call back a million times, as a sort does. Those steps have no instruction.
      if (!earlier.at(-1)?.instruction) break;
      deeds.unshift(...earlier);
      first = entered - 1;
    }
    return new Statement(run, step, deeds, pointOf(first).at);
  }

  get code(): string {
    return statementAt(this.run, this.at);
  }

  /** The deeds before this one, latest first. */
  before(deed: Deed): Deed[] {
    return this.deeds.slice(0, this.deeds.indexOf(deed)).reverse();
  }

  /** The calls in progress are those of the deed, and memory is as its step left it. */
  read<Result>({ step }: Deed, look: (reader: Reader) => Result): Result {
    return this.run.recording.read(step, look);
  }
}
