import type {
  FunctionCode,
  Instruction,
  Local,
  Operand,
  Program,
  StepPoint,
} from "@mazestep/compiler";

/** Where a point stands in its function. */
interface Placing {
  readonly code: FunctionCode;
  /** Of the instruction that runs next. */
  readonly index: number;
  readonly part: number;
}

/** Whether the point lies within a step, and begins none. */
export const isPart = ({ kind }: StepPoint): boolean => kind === "part" || kind === "brace";

/** Every point that a run can pass, and what a debugger must know of each. */
export class Points {
  /** In the order of the code. */
  readonly all: StepPoint[] = [];
  /** Numbered from 1. No step jumps backwards, so it passes its parts in this order. */
  private readonly parts: StepPoint[] = [];
  private readonly placings = new Map<StepPoint, Placing>();
  private readonly stoppable = new Set<StepPoint>();
  /** Where a call comes back to a line that has only to store the result. */
  private readonly stores = new Set<StepPoint>();

  constructor({ functions }: Program) {
    for (const code of functions) this.add(code);
  }

  /** Not at a function's header, in hidden code, or on coming back to a line that is over. */
  canStopAt(point: StepPoint): boolean {
    return this.stoppable.has(point);
  }

  /** As in gdb, stepping by lines also passes over the end of `x = f();`. */
  isLineStop(point: StepPoint): boolean {
    return this.stoppable.has(point) && !this.stores.has(point);
  }

  /** 0 where a step begins. */
  partOf(point: StepPoint): number {
    return this.placings.get(point)?.part ?? 0;
  }

  pointOfPart(part: number): StepPoint | undefined {
    return this.parts[part - 1];
  }

  /** Whether it is the closing brace, which a `return` has come to with its result. */
  isReturning(point: StepPoint): boolean {
    const placing = this.placings.get(point);
    return point.kind === "brace" && placing?.code.instructions[placing.index].kind === "return";
  }

  /** The locals in scope whose declaration has yet to run. Their memory holds only leftovers. */
  unsetAt(point: StepPoint): Local[] {
    const placing = this.placings.get(point);
    if (!placing) return [];
    const { instructions, parameters } = placing.code;
    const set = new Set<unknown>([
      ...parameters,
      ...instructions.slice(0, placing.index).map(setBy),
    ]);
    const later = new Set(instructions.slice(placing.index).map(setBy));
    return point.scope
      .variables()
      .filter(
        (each): each is Local => each.storage === "local" && later.has(each) && !set.has(each),
      );
  }

  private add(code: FunctionCode): void {
    const { instructions, parts, isHidden } = code;
    const labels = new Map(
      instructions.flatMap((one, index) => (one.kind === "label" ? [[one.label, index]] : [])),
    );
    const add = (point: StepPoint, index: number, isStoppable: boolean, part = 0): void => {
      this.all.push(point);
      this.placings.set(point, { code, index, part });
      if (isStoppable && !isHidden) this.stoppable.add(point);
    };
    if (!isHidden) add(code.entry, 0, false);
    instructions.forEach((one, index) => {
      for (const point of parts.get(one) ?? []) add(point, index, true, this.parts.push(point));
      if (one.kind === "step") add(one.point, index + 1, true);
      if (one.kind !== "call-through" && (one.kind !== "call" || one.callee.isHidden)) return;
      add(one.resume, index + 1, !isLineOver(code, labels, index + 1));
      const next = instructions[index + 1];
      if (next.kind === "store" && isResult(next.operand) && isLineOver(code, labels, index + 2))
        this.stores.add(one.resume);
    });
  }
}

function isResult(operand: Operand): boolean {
  return "place" in operand && operand.place.root.kind === "returned";
}

/** A declaration always sets or clears its variable, and comes before any other code that does. */
function setBy(one: Instruction): unknown {
  if (one.kind === "allocate") return one.variable;
  const root = one.kind === "store" || one.kind === "clear" ? one.place.root : null;
  return root?.kind === "variable" ? root.variable : null;
}

/** Whether the run goes on from this instruction to another line, and does nothing on the way. */
function isLineOver(
  { instructions, parts }: FunctionCode,
  labels: ReadonlyMap<number, number>,
  from: number,
): boolean {
  for (let index = from; ; index++) {
    const one = instructions[index];
    if (one.kind === "return") return parts.has(one) && (!one.operand || isResult(one.operand));
    if (one.kind === "step" || parts.has(one)) return true;
    if (one.kind === "jump") index = labels.get(one.to) ?? index;
    else if (one.kind !== "label" && !(one.kind === "clear" && !one.isInitialised)) return false;
  }
}
