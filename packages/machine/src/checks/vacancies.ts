import { sizeOf, type Local, type Mention, type Program } from "@mazestep/compiler";
import { addressIn, callerOf, hiddenVia, topFrame } from "../frames";
import { Mark } from "../memory/marks";
import type { Space } from "../memory/space";
import type { State } from "../state";

/** What hidden code calls at each push and pop. Generated code calls these directly, for speed. */
export const MARKING_FUNCTIONS: ReadonlySet<string> = new Set([
  "__vacate",
  "__fence",
  "__occupy",
  "__end_scope",
]);

/** Whether any container of the program can have a vacancy. If not, no access looks for one. */
export function hasVacancies({ functions }: Program): boolean {
  return functions.some(({ instructions }) =>
    instructions.some(
      (one) => one.kind === "library" && one.name !== "__occupy" && MARKING_FUNCTIONS.has(one.name),
    ),
  );
}

/** Notices the use of a place that lies in a container's block, but holds no element, or of an ended variable. */
export class Vacancies {
  /** By the pc of the user's call. 0 until that call has removed something. */
  removalMarks: Uint8Array;

  constructor(private readonly state: State) {
    this.removalMarks = new Uint8Array(state.map.steps.length);
  }

  moveTo(space: Space): void {
    this.removalMarks = space.copy(this.removalMarks);
  }

  /** The running hidden code has removed the elements here. Their bytes stay, as under g++. */
  vacate(address: number, size: number): void {
    const { memory, marks, map } = this.state;
    const pc = hiddenVia(this.state);
    if (this.removalMarks[pc] === 0) {
      const call = map.hiddenCallAt(pc);
      this.removalMarks[pc] = call ? marks.removals.markOf(call) : Mark.removed;
    }
    memory.mark(address, size, this.removalMarks[pc]);
  }

  /** Call before the user's code reads or writes these bytes. */
  check({ at, text }: Mention, address: number, size: number): void {
    const { memory, marks, reporter } = this.state;
    const mark = memory.shadow[address];
    if (!mark || mark > Mark.lastVacant) return;
    if (mark === Mark.beyond)
      reporter.fault(at, { kind: "out-of-bounds", of: "elements", container: text });
    const variable = mark === Mark.ended && this.capturedAt(address);
    // A call that has returned leaves its marks in the stack.
    if (variable === null) return memory.mark(address, size, Mark.unset);
    if (variable) {
      reporter.warnOnce("use-after-scope", at, () => ({
        kind: "use-after-scope",
        variable: variable.name ?? text,
        declared: variable.at,
      }));
    } else {
      reporter.warnOnce("removed-element", at, () => {
        const call = marks.removals.entryOf(mark);
        const removal = call && { at: call.at, by: call.name, container: call.subject ?? "" };
        return { kind: "removed-element", expression: text, removal };
      });
    }
    // The old value is still there, so the run goes on with it.
    for (let i = address; i < address + size; i++)
      if (memory.shadow[i] === mark) memory.shadow[i] = 0;
    memory.touch(address, size);
  }

  private capturedAt(address: number): Local | null {
    const { state } = this;
    let frame = topFrame(state);
    while (frame && frame.address > address) frame = callerOf(state, frame);
    const holds = (local: Local): boolean => {
      const start = frame ? addressIn(state, frame, local) : Infinity;
      return start <= address && address < start + sizeOf(local.type);
    };
    return frame?.code.locals.find((local) => local.isCaptured && holds(local)) ?? null;
  }
}
