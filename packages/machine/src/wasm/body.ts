import type { PlacedArray } from "./arrays";
import { Op, paddedIndex, pushUnsigned, type Definition, type Signature } from "./binary";
import { typeOfVariable, VALUE_TYPES } from "./numbers";

/** A call whose callee's index is yet to be filled in, at this place of the code. */
export interface CallSite {
  readonly at: number;
  readonly name: string;
  readonly signature: Signature;
}

/** Gathers the instructions of one function. */
export class Body {
  readonly code: number[] = [];
  readonly calls: CallSite[] = [];
  /** What to do before each call and return. */
  beforeLeaving: readonly number[] = [];
  private readonly locals = new Map<string, number>();
  /** Of the blocks that are open, innermost last. */
  private readonly labels: unknown[] = [];

  constructor(
    private readonly parameters: readonly string[],
    private readonly arrays: ReadonlyMap<string, PlacedArray>,
    /** By name: the functions of this module. */
    private readonly siblings: ReadonlyMap<string, unknown>,
  ) {
    for (const name of parameters) this.locals.set(name, this.locals.size);
  }

  /** Every function gives an `int`. */
  get definition(): Definition {
    const types = [...this.locals.keys()].map((name) => VALUE_TYPES[typeOfVariable(name)]);
    const parameters = types.splice(0, this.parameters.length);
    return {
      signature: { parameters, results: [VALUE_TYPES.int] },
      locals: types,
      code: this.code,
    };
  }

  array(name: string): PlacedArray {
    const array = this.arrays.get(name);
    if (!array) throw new Error(`The array ${name} lies outside the arena`);
    return array;
  }

  /** Adds an instruction that takes one index. */
  add(operation: number, index: number): void {
    this.code.push(operation);
    pushUnsigned(this.code, index);
  }

  local(operation: number, name: string): void {
    let index = this.locals.get(name);
    if (index === undefined) this.locals.set(name, (index = this.locals.size));
    this.add(operation, index);
  }

  call(name: string, parameters: readonly number[], isUsed: boolean): void {
    const signature = { parameters, results: isUsed ? [VALUE_TYPES.int] : [] };
    this.leave();
    this.calls.push({ at: this.code.push(Op.call), name, signature });
    this.code.push(...paddedIndex(0));
    if (!isUsed && this.siblings.has(name)) this.code.push(Op.drop);
  }

  leave(): void {
    this.code.push(...this.beforeLeaving);
  }

  open(operation: number, type: number, label: unknown = null): void {
    this.code.push(operation, type);
    this.labels.push(label);
  }

  close(): void {
    this.code.push(Op.end);
    this.labels.pop();
  }

  /** How a branch names the innermost block with this label. */
  depthOf(label: unknown): number {
    return this.labels.length - 1 - this.labels.lastIndexOf(label);
  }
}
