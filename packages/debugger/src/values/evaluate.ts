import {
  compileWatch,
  evaluateWatch,
  sizeOf,
  summariseScalar,
  watchHolds,
} from "@mazestep/recorder";
import type {
  CType,
  CompileFinding,
  Datum,
  Frame,
  Local,
  Reader,
  Watch,
  WatchMemory,
} from "@mazestep/recorder";
import type { Activation } from "./scopes";

export type Invalidity =
  "out-of-bounds" | "division-by-zero" | "no-such-key" | "null" | "freed" | "uninitialised";

/** Why an expression has no value. */
export type Failure =
  | { readonly kind: "finding"; readonly finding: CompileFinding }
  | { readonly kind: "invalid"; readonly reason: Invalidity };

export type Evaluation =
  | { readonly kind: "place"; readonly datum: Datum }
  | { readonly kind: "value"; readonly type: CType; readonly text: string }
  | Failure;

/** Most variables have no block, so a watch lends them ids from here on, where the machine has none. */
const FIRST_LENT_ID = 2 ** 31;

class Unreadable {
  constructor(readonly reason: Invalidity) {}
}

/** Memory as one call sees it, with the machine's checks but none of its findings. */
class CheckedMemory implements WatchMemory {
  private readonly lent: { name: string; start: number; size: number }[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly frame: Frame,
    private readonly unset: readonly Local[] = [],
  ) {}

  addressOf(variable: Parameters<WatchMemory["addressOf"]>[0]): bigint {
    if (this.unset.some((each) => each === variable)) throw new Unreadable("uninitialised");
    const start = this.reader.addressOf(this.frame, variable);
    const index =
      this.lent.push({ name: variable.name ?? "", start, size: sizeOf(variable.type) }) - 1;
    return (BigInt(FIRST_LENT_ID + index) << 32n) | BigInt(start);
  }

  load(pointer: bigint, type: CType): bigint {
    const datum = this.locate(pointer, type);
    if (!this.reader.isInitialised(datum)) throw new Unreadable("uninitialised");
    return this.reader.scalar(datum);
  }

  locate(pointer: bigint, type: CType): Datum {
    const [id, address] = [Number(pointer >> 32n), Number(BigInt.asUintN(32, pointer))];
    if (id === 0) throw new Unreadable("null");
    const block = id < FIRST_LENT_ID ? this.reader.block(id) : null;
    const extent = block?.isAlive ? block : this.lent[id - FIRST_LENT_ID];
    if (!extent) throw new Unreadable("freed");
    if (address < extent.start || address + sizeOf(type) > extent.start + extent.size)
      throw new Unreadable("out-of-bounds");
    return { type, address };
  }

  summarise(type: CType, value: bigint): string {
    const variable = type.kind === "pointer" && this.lent[Number(value >> 32n) - FIRST_LENT_ID];
    return variable ? `→ ${variable.name}` : summariseScalar(this.reader, type, value);
  }
}

/** Evaluates a C expression in one call. It changes nothing. */
export function evaluate(reader: Reader, { frame, point }: Activation, text: string): Evaluation {
  const compiled = compileWatch(text, point.scope);
  if ("finding" in compiled) return { kind: "finding", finding: compiled.finding };
  const memory = new CheckedMemory(reader, frame);
  try {
    const result = evaluateWatch(compiled.watch, memory);
    if (result.kind === "invalid") return result;
    if (result.kind === "place")
      return { kind: "place", datum: memory.locate(result.pointer, result.type) };
    return { kind: "value", type: result.type, text: memory.summarise(result.type, result.value) };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { kind: "invalid", reason: thrown.reason };
    throw thrown;
  }
}

/** Whether a condition is true in the innermost call. One that cannot be read, or reads `unset`, is not. */
export function holds(reader: Reader, condition: Watch, unset: readonly Local[] = []): boolean {
  const { top } = reader;
  try {
    return top !== null && watchHolds(condition, new CheckedMemory(reader, top, unset));
  } catch (thrown) {
    if (thrown instanceof Unreadable) return false;
    throw thrown;
  }
}
