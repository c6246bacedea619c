import { contains, type Instruction, type Site } from "@mazestep/compiler";
import { callerOf, topFrame, waitingPc } from "../frames";
import { lookUp } from "../memory/layout";
import { Register } from "../memory/registers";
import type { Space } from "../memory/space";
import type { State } from "../state";

export type Loop = Extract<Instruction, { kind: "loop" }>;

/** Finds the loop that a run was caught in when it met a limit. */
export class Loops {
  /** Per loop, the latest step that began it. It only grows, so it stays out of snapshots. */
  starts: Int32Array;
  private readonly numbers = new Map<Loop, number>();

  constructor(private readonly state: State) {
    for (const { instructions } of state.layout.program.functions)
      for (const one of instructions)
        if (one.kind === "loop") this.numbers.set(one, this.numbers.size);
    this.starts = new Int32Array(this.numbers.size);
  }

  moveTo(space: Space): void {
    this.starts = space.copy(this.starts);
  }

  numberOf(loop: Loop): number {
    return lookUp(this.numbers, loop);
  }

  /**
   * Of the loops in progress, blames the innermost that has taken half of the run. The loops inside
   * that one have ended and begun again, so they are not at fault. `here` is where the run stands.
   */
  reportEndless(here: Site): void {
    const { reporter } = this.state;
    const { step } = reporter;
    const sites = [here, ...this.waitingSites()];
    const [loop, since] = [...this.numbers]
      .map(([one, number]): [Loop, number] => [one, this.starts[number]])
      .filter(
        ([{ extent }, start]) =>
          start > 0 && start <= step / 2 && sites.some((site) => contains(extent, site)),
      )
      .sort(([, one], [, other]) => one - other)
      .at(-1) ?? [null, 0];
    if (loop)
      reporter.findings.push({
        kind: "endless-loop",
        since,
        severity: "warning",
        at: loop.at,
        step,
      });
  }

  /** The calls that have not returned. */
  private waitingSites(): Site[] {
    const { state } = this;
    const { registers } = state.memory;
    const pcs = new Set<number>();
    if (state.map.steps[registers[Register.pc]]?.point.kind === "enter")
      pcs.add(waitingPc(state, registers[Register.callee]));
    for (let frame = topFrame(state); frame; frame = callerOf(state, frame))
      pcs.add(waitingPc(state, frame.address));
    return [...pcs].flatMap((pc) => state.map.steps[pc]?.point.at ?? []);
  }
}
