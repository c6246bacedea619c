import type { Site } from "@mazestep/compiler";
import { Halt, type FindingFacts, type RuntimeFinding } from "../finding";
import { Register } from "../memory/registers";

/** Collects findings. They are no part of a snapshot, so a replayed step must add none. */
export class Reporter {
  readonly findings: RuntimeFinding[] = [];
  /** The furthest step that has been run. */
  reached = 0;
  private readonly warned = new Set<string>();

  constructor(private readonly registers: Int32Array) {}

  /** Whether the current step is being run for the first time. */
  get isFresh(): boolean {
    return this.registers[Register.step] > this.reached;
  }

  /** The facts are lazy, because a loop can pass the same place millions of times. */
  warnOnce(kind: FindingFacts["kind"], at: Site, facts: () => FindingFacts): void {
    if (!this.isFresh) return;
    const place = `${kind} ${at.line} ${at.column} ${at.file}`;
    if (this.warned.has(place)) return;
    this.warned.add(place);
    this.warn(at, facts());
  }

  warn(at: Site, facts: FindingFacts, step: number = this.registers[Register.step]): void {
    this.findings.push({ ...facts, severity: "warning", at, step });
  }

  fault(at: Site, facts: FindingFacts): never {
    const step = this.registers[Register.step];
    if (this.isFresh) this.findings.push({ ...facts, severity: "error", at, step });
    throw new Halt({ status: "fault" });
  }
}
