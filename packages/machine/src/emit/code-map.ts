import type {
  FunctionCode,
  Instruction,
  Label,
  Program,
  Site,
  StepPoint,
} from "@mazestep/compiler";
import { lookUp } from "../memory/layout";

/** Where `main` returns to. */
export const EXIT_PC = 0;

export type Call = Extract<Instruction, { kind: "call" | "call-through" }>;

/** A call that the user made of hidden code, in their words. */
export interface HiddenCall {
  readonly at: Site;
  /** Without its class or template arguments: `push_back`. */
  readonly name: string;
  /** The object that it works on. */
  readonly subject: string | null;
}

function shortName({ name }: FunctionCode): string {
  return /operator.*|[^:]*$/.exec(name.replace(/(?<!operator<?)<.*>(?=::|$)/, ""))?.[0] ?? name;
}

/**
 * Numbers every place that control can jump to or stop at. Such a number is a pc, and also a point
 * that a probe can flag. Leaving a function and each part of a step are points too, though nothing
 * jumps there.
 */
export class CodeMap {
  /** By pc. Null for a label. A call of hidden code has a `resume` too, though it is no step. */
  readonly steps: ({ point: StepPoint; code: FunctionCode; call?: Call } | null)[] = [null];
  private readonly pcOfPoint = new Map<StepPoint, number>();
  private readonly labels = new Map<FunctionCode, Map<Label, number>>();
  private readonly leaves = new Map<FunctionCode, number>();
  private readonly hiddenCalls = new Map<number, HiddenCall>();

  constructor(program: Program) {
    for (const code of program.functions) this.add(code);
    for (const code of program.functions)
      for (const point of [...code.parts.values()].flat()) this.addPoint(point, code);
  }

  pcOf(point: StepPoint): number {
    return lookUp(this.pcOfPoint, point);
  }

  pcOfLabel(code: FunctionCode, label: Label): number {
    return lookUp(lookUp(this.labels, code), label);
  }

  leavePoint(code: FunctionCode): number {
    return lookUp(this.leaves, code);
  }

  /** The call that resumes at this pc. Null for 0. */
  hiddenCallAt(pc: number): HiddenCall | null {
    const call = this.steps[pc]?.call;
    if (!call) return null;
    const { at } = call.resume;
    const known =
      this.hiddenCalls.get(pc) ??
      (call.kind === "call"
        ? { at, name: shortName(call.callee), subject: call.subject?.text ?? null }
        : { at, name: call.mention.text, subject: null });
    this.hiddenCalls.set(pc, known);
    return known;
  }

  private addPoint(point: StepPoint, code: FunctionCode, call?: Call): void {
    this.pcOfPoint.set(point, this.steps.push({ point, code, call }) - 1);
  }

  private add(code: FunctionCode): void {
    const labels = new Map<Label, number>();
    this.addPoint(code.entry, code);
    for (const each of code.instructions) {
      if (each.kind === "step") this.addPoint(each.point, code);
      else if (each.kind === "call" || each.kind === "call-through")
        this.addPoint(each.resume, code, each);
      else if (each.kind === "label") labels.set(each.label, this.steps.push(null) - 1);
    }
    this.labels.set(code, labels);
    this.leaves.set(code, this.steps.push(null) - 1);
  }
}
