import { sizeOf } from "@mazestep/compiler";
import type { Instruction, Local, Program, Static } from "@mazestep/compiler";
import { Reporter } from "./checks/reporter";
import type { Occasion, Release } from "./finding";
import { Blocks, Field, TABLE_BYTES } from "./memory/blocks";
import { Catalogue } from "./memory/catalogue";
import { Heap } from "./memory/heap";
import { Layout } from "./memory/layout";
import { Memory } from "./memory/memory";
import { Output } from "./output";

export type LibraryCall = Extract<Instruction, { kind: "library" }>;

/** A block as the table describes it. */
export interface Block {
  readonly id: number;
  readonly start: number;
  readonly size: number;
  readonly isAlive: boolean;
  /** Null for a heap block. */
  readonly variable: Local | Static | null;
  readonly heap: HeapFacts | null;
}

export interface HeapFacts {
  /** Counts allocations from 1: the "block 2" that the user sees. */
  readonly serial: number;
  readonly call: LibraryCall;
  readonly allocated: Occasion;
  readonly freed: Release | null;
  /** The id of the block that `realloc` moved it to, or 0. */
  readonly movedTo: number;
}

/** The parts of a machine that the checks, the library and the generated code all work on. */
export class State {
  readonly layout: Layout;
  readonly memory: Memory;
  readonly blocks: Blocks;
  readonly heap: Heap;
  readonly output: Output;
  readonly reporter: Reporter;
  readonly variables = new Catalogue<Local | Static>();
  readonly libraryCalls = new Catalogue<LibraryCall>();

  constructor(
    program: Program,
    /** The clock's first reading, in seconds. */
    readonly seed: number,
  ) {
    this.layout = new Layout(program);
    const { heapStart, heapEnd } = this.layout;
    this.memory = new Memory(heapEnd + TABLE_BYTES, heapEnd);
    this.blocks = new Blocks(this.memory, heapEnd >> 2);
    this.heap = new Heap(this.memory, this.blocks, heapStart);
    this.output = new Output(this.memory.registers);
    this.reporter = new Reporter(this.memory.registers);
    for (const variable of program.statics) this.load(variable);
  }

  /** Null if there is no such block, or if its slot has been reused. */
  describe(id: number): Block | null {
    const { blocks } = this;
    if (!blocks.isKnown(id)) return null;
    const start = blocks.get(id, Field.start);
    const isHeap = blocks.isHeap(id);
    return {
      id,
      start,
      size: blocks.get(id, Field.end) - start,
      isAlive: blocks.isAlive(id),
      variable: isHeap ? null : (this.variables.entries[blocks.get(id, Field.origin)] ?? null),
      heap: isHeap ? this.heapFacts(id) : null,
    };
  }

  private heapFacts(id: number): HeapFacts {
    const field = (name: keyof typeof Field): number => this.blocks.get(id, Field[name]);
    const call = this.libraryCalls.entries[field("origin")];
    const facts = {
      serial: field("serial"),
      call,
      allocated: { at: call.at, step: field("born") },
    };
    if (this.blocks.isAlive(id)) return { ...facts, freed: null, movedTo: 0 };
    const { at, name, mentions } = this.libraryCalls.entries[field("freedBy")];
    const freed = { at, step: field("died"), by: name, pointer: mentions[0].text };
    return { ...facts, freed, movedTo: field("movedTo") };
  }

  private load(variable: Static): void {
    const { address } = this.layout.pointerTo(variable);
    const origin = this.variables.numberOf(variable);
    const block = this.blocks.pushVariable(address, sizeOf(variable.type), origin);
    if (variable.isReadOnly) this.blocks.set(block, Field.writableEnd, address);
    this.memory.put(address, variable.bytes);
    for (const { offset, target, targetOffset } of variable.pointers) {
      const pointer = this.layout.pointerTo(target);
      this.memory.putPair(address + offset, pointer.address + targetOffset, pointer.block);
    }
  }
}
