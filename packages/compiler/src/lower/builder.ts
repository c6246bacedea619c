import { newLocal, type Definition, type Target, type Typed, type Unfinished } from "../check/tree";
import { isScalar } from "../check/type-rules";
import { mentionOf, type Span } from "../lex/source-text";
import type { Instruction, Label, Operand, Place, Scalar, Value } from "../program/code";
import type { FunctionCode, Local, Static } from "../program/program";
import type { Mention } from "../program/source";
import { sizeOf, type CType, type StructRecord } from "../program/types";
import type { StepLines } from "./parts";
import type { Escape } from "./unwinding";

/** What lowering one function needs of the others. */
interface Surroundings {
  codeOf(definition: Definition): FunctionCode;
  use(variable: Static): void;
  readonly mayUnwind: boolean;
}

export function scalarOf(type: CType): Scalar {
  if (type.kind === "float") return type.size === 4 ? "f32" : type.size === 8 ? "f64" : "f80";
  if (type.kind !== "integer") return "pointer";
  return ({ 1: ["u8", "i8"], 2: ["u16", "i16"], 4: ["u32", "i32"], 8: ["u64", "i64"] } as const)[
    type.size
  ][Number(type.signed)];
}

export function placeOf(variable: Local | Static, mention: Mention): Place {
  return { root: { kind: "variable", variable }, offset: 0, subscripts: [], mention };
}

/** What is in a place. */
export function contents(place: Place, type: CType): Operand {
  if (isScalar(type)) {
    return { kind: "load", scalar: scalarOf(type), place };
  }
  return { kind: "bytes", place, size: sizeOf(type) };
}

/** A temporary that needs ending. With a flag, that says whether it was made. */
export interface Pending {
  readonly destroy: Typed;
  readonly flag: Unfinished<Local> | null;
}

interface Pool {
  readonly locals: Local[];
  taken: number;
}

/** One function's instructions, labels and temporaries, as they are made. */
export class Builder {
  readonly instructions: Instruction[] = [];
  readonly temporaries = new Set<Local>();
  /** Nodes whose value is computed already: the `old` and the operand of an update. */
  readonly computed = new Map<Typed, Value>();
  /** The temporaries of this action that need ending. */
  readonly cleanups: Pending[] = [];
  /** Where an exception goes from here. Null for out of the function. */
  landing: Target | null = null;
  readonly escapes: Escape[] = [];
  actionStart = 0;
  mayHaveBranched = false;
  /** Null before the first step, and in hidden code. */
  lines: StepLines | null = null;
  private pools = new Map<Scalar | StructRecord, Pool>();
  private busyPools = new Set<Pool>();
  private readonly labels = new Map<Target, Label>();

  constructor(
    readonly definition: Definition,
    readonly surroundings: Surroundings,
  ) {}

  /** Where the next instruction will stand. */
  get mark(): number {
    return this.instructions.length;
  }

  emit(instruction: Instruction): void {
    this.instructions.push(instruction);
    this.mayHaveBranched ||= "to" in instruction;
    if (this.lines && instruction.kind === "label") this.lines.current = null;
  }

  store(place: Place, operand: Operand, mark = this.mark): void {
    this.instructions.splice(mark, 0, { kind: "store", place, operand });
  }

  label(target: Target = Symbol()): Label {
    const label = this.labels.get(target) ?? this.labels.size;
    this.labels.set(target, label);
    return label;
  }

  /** It is the caller's until `release`. A finding about it quotes `span`. */
  temporary(type: CType, span: Span): Place {
    const key = type.kind === "struct" ? type.record : scalarOf(type);
    const pool = this.pools.get(key) ?? { locals: [], taken: 0 };
    this.pools.set(key, pool);
    this.busyPools.add(pool);
    if (pool.taken === pool.locals.length) {
      const local = newLocal(null, type, span);
      pool.locals.push(local);
      this.temporaries.add(local);
    }
    return placeOf(pool.locals[pool.taken++], mentionOf(span));
  }

  /** No temporary outlives its statement. */
  release(): void {
    for (const pool of this.busyPools) pool.taken = 0;
    this.busyPools.clear();
    this.actionStart = this.mark;
    this.mayHaveBranched = false;
  }

  /** Lowers statements that stand inside another, whose temporaries they must leave alone. */
  within(lower: () => void): void {
    const { pools, busyPools, actionStart } = this;
    const cleanups = this.cleanups.splice(0);
    [this.pools, this.busyPools] = [new Map(), new Set()];
    lower();
    [this.pools, this.busyPools, this.actionStart] = [pools, busyPools, actionStart];
    this.cleanups.push(...cleanups);
    this.mayHaveBranched = true;
  }

  address(place: Place): Value {
    if (place.root.kind === "variable" && place.root.variable.storage === "local") {
      const local: Unfinished<Local> = place.root.variable;
      local.isAddressed = true;
    }
    return { kind: "address", scalar: "pointer", place };
  }
}
