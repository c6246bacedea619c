import type { Site } from "@mazestep/compiler";
import type { HiddenCall } from "../emit/code-map";
import { Halt, type FindingFacts, type RuntimeFinding } from "../finding";
import { hiddenVia } from "../frames";
import { Register } from "../memory/registers";
import type { Space } from "../memory/space";
import type { State } from "../state";

/** Collects findings. They are no part of a snapshot, so a replayed step must add none. */
export class Reporter {
  readonly findings: RuntimeFinding[] = [];
  /** One number, which generated code reads too: the furthest step that has been run. */
  furthest: Int32Array = new Int32Array(1);
  private readonly warned = new Set<string>();
  /** The same by identity, which is quicker to ask. A macro gives one place several objects. */
  private readonly warnedAt = new Map<Site, Set<string>>();

  constructor(private readonly state: State) {}

  get step(): number {
    return this.state.memory.registers[Register.step];
  }

  /** Whether the current step is being run for the first time. */
  get isFresh(): boolean {
    return this.step > this.furthest[0];
  }

  /** The user's call of the hidden code that is running. Null while their own code is. */
  get hiddenCall(): HiddenCall | null {
    return this.state.map.hiddenCallAt(hiddenVia(this.state));
  }

  moveTo(space: Space): void {
    this.furthest = space.copy(this.furthest);
  }

  /** For another run from the start, which is no replay. */
  forget(): void {
    this.findings.length = this.furthest[0] = 0;
    this.warned.clear();
    this.warnedAt.clear();
  }

  /** The facts are lazy, because a loop can pass the same place millions of times. */
  warnOnce(kind: FindingFacts["kind"], where: Site, facts: () => FindingFacts): void {
    if (!this.isFresh) return;
    const at = this.hiddenCall?.at ?? where;
    const kinds = this.warnedAt.get(at) ?? new Set();
    if (kinds.has(kind)) return;
    this.warnedAt.set(at, kinds.add(kind));
    const place = `${kind} ${at.line} ${at.column} ${at.file}`;
    if (this.warned.has(place)) return;
    this.warned.add(place);
    this.warn(at, facts());
  }

  warn(at: Site, facts: FindingFacts): void {
    this.add("warning", at, facts);
  }

  fault(at: Site, facts: FindingFacts): never {
    if (this.isFresh) this.add("error", at, facts);
    throw new Halt({ status: "fault" });
  }

  /** What to call something that the running code mentions. The user has never seen hidden code. */
  quote(text: string): string {
    const call = this.hiddenCall;
    return call ? (call.subject ?? call.name) : text;
  }

  private add(severity: RuntimeFinding["severity"], at: Site, facts: FindingFacts): void {
    const call = this.hiddenCall;
    const inside = call?.name ?? null;
    this.findings.push({ ...facts, severity, at: call?.at ?? at, step: this.step, inside });
  }
}
