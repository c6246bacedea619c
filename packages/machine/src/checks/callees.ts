import { sizeOf, type CType, type FunctionType, type Site } from "@mazestep/compiler";
import { Field } from "../memory/blocks";
import { Catalogue } from "../memory/catalogue";
import type { Pointer } from "../memory/layout";
import type { Space } from "../memory/space";
import type { State } from "../state";

/** The words that each function has in `Callees.facts`. They are 0 if nothing points to it. */
export const Fact = {
  address: 0,
  block: 1,
  signature: 2,
  pc: 3,
  frameSize: 4,
  isHidden: 5,
  /** How many of its locals have a block, or -1 if it has a variable-length array. */
  blockCount: 6,
  words: 8,
} as const;

/** What a call by pointer must know of the functions that it can reach. */
export class Callees {
  /** By the index of a function. */
  facts: Int32Array;
  private readonly signatures = new Catalogue<string>();

  constructor(private readonly state: State) {
    const { layout, blocks, map } = state;
    this.facts = new Int32Array(Fact.words * layout.program.functions.length);
    for (const variable of layout.program.statics) {
      const { code } = variable;
      if (!code) continue;
      const { address, block } = layout.pointerTo(variable);
      const { index, size, blockIdOffsets, arrayIdOffsets } = layout.frameOf(code);
      const facts = this.facts.subarray(index * Fact.words);
      facts[Fact.address] = address;
      facts[Fact.block] = block;
      facts[Fact.signature] = this.numberOf(
        code.result,
        code.parameters.map(({ type }) => type),
      );
      facts[Fact.pc] = map.pcOf(code.entry);
      facts[Fact.frameSize] = size;
      facts[Fact.isHidden] = Number(code.isHidden);
      facts[Fact.blockCount] = arrayIdOffsets.size > 0 ? -1 : blockIdOffsets.size;
      blocks.set(block, Field.function, index);
    }
  }

  moveTo(space: Space): void {
    this.facts = space.copy(this.facts);
  }

  /** A function can be called as any type with the same number. */
  signatureOf({ result, parameters }: FunctionType): number {
    return this.numberOf(result, parameters ?? []);
  }

  /** The pointer leads to no function of the call's type. */
  refuse(pointer: Pointer, at: Site, text: string, isVirtual: boolean): never {
    const { reporter } = this.state;
    const block = this.state.describe(pointer.block);
    const variable = block?.start === pointer.address ? block.variable : null;
    const code = variable?.storage === "static" ? variable.code : undefined;
    const facts = { pointer: reporter.quote(text) };
    const of = isVirtual ? "method" : "function";
    if (pointer.address === 0) reporter.fault(at, { kind: "null-dereference", of, ...facts });
    return reporter.fault(at, { kind: "bad-call", callee: code?.name ?? null, ...facts });
  }

  private numberOf(result: CType, parameters: readonly CType[]): number {
    return (
      1 + this.signatures.numberOf(`${Math.ceil(sizeOf(result) / 8)}(${parameters.map(sizeOf)})`)
    );
  }
}
