import type { FunctionCode, Instruction, Label, Local, Operand } from "@mazestep/compiler";
import type { Place, Program, Scalar } from "@mazestep/compiler";
import { isAlike, isFloat } from "./scalars";
import { walk } from "./walk";

/** A routine with no loop is written out at each call, up to this many instructions and operands. */
const INLINE_WEIGHT = 28;

/**
 * Hidden code that never calls the user's, or itself. No step begins in it, so the run cannot stop
 * there. It needs no frame that a debugger could read, and becomes plain JavaScript. It cannot pause
 * either, so a loop that calls another loop, as a sort does, is no routine.
 */
export interface Routine {
  readonly code: FunctionCode;
  readonly weight: number;
  readonly isInlined: boolean;
  /** It has a loop, or calls a routine that has. */
  readonly loops: boolean;
  /** Those that need no place in memory: integers and pointers that are only ever used whole. */
  readonly variables: ReadonlyMap<Local, Scalar>;
  /** The same for its result. Null if it has none, or leaves it in memory. */
  readonly result: Scalar | null;
}

type DirectCall = Extract<Instruction, { kind: "call" }>;

/** The integer or pointer that an operand is. */
function plainScalarOf(operand: Operand): Scalar | null {
  return operand.kind === "bytes" || isFloat(operand.scalar) ? null : operand.scalar;
}

/** Visits each place that an instruction uses, with the scalar that it is used as from its start. */
function eachUse(instruction: Instruction, visit: (place: Place, as: Scalar | null) => void): void {
  const use = (place: Place, as: Scalar | null): void =>
    visit(place, place.offset === 0 && place.subscripts.length === 0 ? as : null);
  walk(instruction, (operand) => {
    if ("place" in operand)
      use(operand.place, operand.kind === "load" ? plainScalarOf(operand) : null);
  });
  if (instruction.kind === "store") use(instruction.place, plainScalarOf(instruction.operand));
}

/** The instructions that lie in its loops. */
function repeatedIn({ instructions }: FunctionCode): Instruction[] {
  const passed = new Map<Label, number>();
  return instructions.flatMap((one, i) => {
    if (one.kind === "label") passed.set(one.label, i);
    const isJump = one.kind === "jump" || one.kind === "branch";
    return instructions.slice((isJump ? passed.get(one.to) : null) ?? i, i);
  });
}

function resultOf({ instructions }: FunctionCode): Scalar | null {
  const scalars = instructions.flatMap((one) =>
    one.kind === "return" && one.operand ? [plainScalarOf(one.operand)] : [],
  );
  const [first = null] = scalars;
  return scalars.every((each) => isAlike(each, first)) ? first : null;
}

/** Finds the routines of a program, as they are asked for. */
export class Routines {
  private readonly known = new Map<FunctionCode, Routine | null>();
  private readonly calls = new Map<FunctionCode, DirectCall[]>();
  private readonly stored = new Map<FunctionCode, ReadonlySet<Instruction> | "all">();

  /** With no program, nothing is a routine. */
  constructor(private readonly program: Program | null) {
    for (const { instructions } of program?.functions ?? []) {
      for (const one of instructions) {
        if (one.kind !== "call" || !one.callee.isHidden) continue;
        const calls = this.calls.get(one.callee) ?? [];
        calls.push(one);
        this.calls.set(one.callee, calls);
      }
    }
  }

  of(code: FunctionCode): Routine | null {
    if (!this.program || !code.isHidden || code === this.program.main) return null;
    if (!this.known.has(code)) {
      // A call that leads back here finds this null.
      this.known.set(code, null);
      const isClosed = code.instructions.every((one) => this.isClosed(one));
      if (isClosed && !repeatedIn(code).some((one) => this.callsLoop(one)))
        this.known.set(code, this.describe(code));
    }
    return this.known.get(code) ?? null;
  }

  /** About how much code an instruction becomes. */
  weightOf(instruction: Instruction): number {
    const routine = instruction.kind === "call" ? this.of(instruction.callee) : null;
    let weight = routine?.isInlined ? routine.weight : 1;
    walk(instruction, () => weight++);
    return weight;
  }

  /** Whether the caller looks for this call's result in memory, and does not take it at once. */
  isResultStored(caller: FunctionCode, call: Instruction): boolean {
    const stored = this.stored.get(caller) ?? this.storingCalls(caller);
    this.stored.set(caller, stored);
    return stored === "all" || stored.has(call);
  }

  private isClosed(instruction: Instruction): boolean {
    if (instruction.kind === "call") return this.of(instruction.callee) !== null;
    return !["call-through", "allocate", "step"].includes(instruction.kind);
  }

  private callsLoop(instruction: Instruction): boolean {
    return instruction.kind === "call" && this.of(instruction.callee)?.loops === true;
  }

  private describe(code: FunctionCode): Routine {
    const hasLoop = repeatedIn(code).length > 0;
    const weight = code.instructions.reduce((sum, one) => sum + this.weightOf(one), 0);
    return {
      code,
      weight,
      isInlined: weight <= INLINE_WEIGHT && !hasLoop,
      loops: hasLoop || code.instructions.some((one) => this.callsLoop(one)),
      variables: this.variablesOf(code),
      result: resultOf(code),
    };
  }

  private variablesOf(code: FunctionCode): Map<Local, Scalar> {
    const variables = new Map<Local, Scalar>();
    const inMemory = new Set<Local>();
    const note = (local: Local, scalar: Scalar | null): void => {
      const isPlain = !local.isAddressed && ["integer", "pointer"].includes(local.type.kind);
      if (isPlain && scalar && isAlike(scalar, variables.get(local) ?? scalar))
        variables.set(local, scalar);
      else inMemory.add(local);
    };
    for (const { operands } of this.calls.get(code) ?? [])
      operands.forEach((operand, i) => note(code.parameters[i], plainScalarOf(operand)));
    for (const instruction of code.instructions) {
      eachUse(instruction, ({ root }, scalar) => {
        if (root.kind === "variable" && root.variable.storage === "local")
          note(root.variable, scalar);
      });
    }
    for (const local of inMemory) variables.delete(local);
    return variables;
  }

  private storingCalls({ instructions }: FunctionCode): ReadonlySet<Instruction> | "all" {
    const calls = new Set<Instruction>();
    let latest: Instruction | null = null;
    let isLate = false;
    for (const instruction of instructions) {
      eachUse(instruction, ({ root }, scalar) => {
        if (root.kind !== "returned") return;
        if (!latest) isLate = true;
        else if (latest.kind === "call" && !isAlike(scalar, this.of(latest.callee)?.result ?? null))
          calls.add(latest);
      });
      if (["call", "call-through", "library"].includes(instruction.kind)) latest = instruction;
      else if (instruction.kind === "label" || instruction.kind === "step") latest = null;
    }
    return isLate ? "all" : calls;
  }
}
