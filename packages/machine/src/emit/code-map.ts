import type { FunctionCode, Label, Program, StepPoint } from "@mazestep/compiler";
import { lookUp } from "../memory/layout";

/** Where `main` returns to. */
export const EXIT_PC = 0;

/**
 * Numbers every place that control can jump to or stop at. Such a number is a pc, and also a point
 * that a probe can flag. Leaving a function is a point too, though nothing jumps there.
 */
export class CodeMap {
  /** By pc. Null where no step begins. */
  readonly steps: ({ point: StepPoint; code: FunctionCode } | null)[] = [null];
  private readonly pcOfPoint = new Map<StepPoint, number>();
  private readonly labels = new Map<FunctionCode, Map<Label, number>>();
  private readonly leaves = new Map<FunctionCode, number>();

  constructor(program: Program) {
    for (const code of program.functions) this.add(code);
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

  private add(code: FunctionCode): void {
    const labels = new Map<Label, number>();
    const addStep = (point: StepPoint): void => {
      this.pcOfPoint.set(point, this.steps.push({ point, code }) - 1);
    };
    addStep(code.entry);
    for (const instruction of code.instructions) {
      if (instruction.kind === "step") addStep(instruction.point);
      else if (instruction.kind === "call") addStep(instruction.resume);
      else if (instruction.kind === "label")
        labels.set(instruction.label, this.steps.push(null) - 1);
    }
    this.labels.set(code, labels);
    this.leaves.set(code, this.steps.push(null) - 1);
  }
}
