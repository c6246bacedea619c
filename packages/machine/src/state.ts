import { sizeOf } from "@mazestep/compiler";
import type { Codec, FunctionCode, Instruction, Local, Program, Static } from "@mazestep/compiler";
import { Callees } from "./checks/callees";
import { Loops } from "./checks/loops";
import { Reporter } from "./checks/reporter";
import { CodeMap } from "./emit/code-map";
import type { Occasion, Release } from "./finding";
import { Keyboard } from "./io/keyboard";
import { Output } from "./io/output";
import { Streams } from "./io/streams";
import { Blocks, Field, tableExtent } from "./memory/blocks";
import { Catalogue } from "./memory/catalogue";
import { Heap } from "./memory/heap";
import { Layout } from "./memory/layout";
import { Marks } from "./memory/marks";
import { Memory } from "./memory/memory";
import type { World } from "./world";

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
  /** Counts the user's allocations from 1: the "block 2" that they see. */
  readonly serial: number;
  /** Hidden code allocated it, as the inside of a container. Its serial is 0. */
  readonly isHidden: boolean;
  readonly call: LibraryCall;
  readonly allocated: Occasion;
  readonly freed: Release | null;
  /** The id of the block that `realloc` moved it to, or 0. */
  readonly movedTo: number;
}

const OPERATOR_NAMES: Readonly<Record<string, string>> = {
  __new: "new",
  __new_array: "new[]",
  __new_for_user: "new",
  __new_array_for_user: "new[]",
  __delete: "delete",
  __delete_array: "delete[]",
};

/** What the user wrote to make this call. */
export function spellingOf({ name }: LibraryCall): string {
  return OPERATOR_NAMES[name] ?? name;
}

/** The parts of a machine that the checks, the library and the generated code all work on. */
export class State {
  readonly codec: Codec;
  readonly layout: Layout;
  readonly map: CodeMap;
  readonly memory: Memory;
  readonly blocks: Blocks;
  readonly heap: Heap;
  readonly output: Output;
  readonly keyboard: Keyboard;
  readonly streams: Streams;
  readonly reporter: Reporter;
  readonly loops: Loops;
  readonly callees: Callees;
  readonly marks = new Marks();
  readonly variables = new Catalogue<Local | Static>();
  readonly libraryCalls = new Catalogue<LibraryCall>();

  constructor(
    program: Program,
    readonly world: World,
  ) {
    this.codec = program.codec;
    this.layout = new Layout(program, world.args);
    this.map = new CodeMap(program);
    const extents = { data: this.layout.extent, table: tableExtent(this.layout.statics.length) };
    this.memory = new Memory(extents, world.maxWork);
    this.blocks = new Blocks(this.memory);
    this.heap = new Heap(this.memory, this.blocks, this.layout);
    for (const variable of this.layout.statics) this.load(variable);
    program.functions.forEach((code) => this.catalogue(code));
    this.output = new Output(this.memory);
    this.keyboard = new Keyboard(this.memory, this.output, world, this.codec);
    this.streams = new Streams(this);
    this.reporter = new Reporter(this);
    this.loops = new Loops(this);
    this.callees = new Callees(this);
  }

  /** Null if there is no such block, or if its slot has been reused. */
  describe(id: number): Block | null {
    const { blocks } = this;
    if (!blocks.isKnown(id)) return null;
    const start = blocks.get(id, Field.start);
    return {
      id,
      start,
      size: blocks.get(id, Field.end) - start,
      isAlive: blocks.isAlive(id),
      variable: this.variableOf(id),
      heap: blocks.isHeap(id) ? this.heapFacts(id) : null,
    };
  }

  variableOf(id: number): Local | Static | null {
    const { blocks } = this;
    if (!blocks.isKnown(id) || blocks.isHeap(id)) return null;
    return this.variables.entries[blocks.get(id, Field.origin)] ?? null;
  }

  private heapFacts(id: number): HeapFacts {
    const { blocks } = this;
    const call = this.libraryCalls.entries[~blocks.get(id, Field.origin)];
    const via = this.map.hiddenCallAt(blocks.get(id, Field.allocatedVia));
    const isAlive = blocks.isAlive(id);
    return {
      serial: blocks.get(id, Field.serial),
      isHidden: !blocks.isUsersOwn(id),
      call,
      allocated: { at: (via ?? call).at, step: blocks.get(id, Field.born) },
      freed: isAlive ? null : this.releaseOf(id),
      movedTo: isAlive ? 0 : blocks.get(id, Field.movedTo),
    };
  }

  private releaseOf(id: number): Release {
    const { blocks } = this;
    const call = this.libraryCalls.entries[blocks.get(id, Field.freedBy)];
    const via = this.map.hiddenCallAt(blocks.get(id, Field.freedVia));
    return {
      at: (via ?? call).at,
      step: blocks.get(id, Field.died),
      by: via?.name ?? spellingOf(call),
      pointer: via ? (via.subject ?? "") : call.mentions[0].text,
      isHidden: via !== null,
    };
  }

  /** The table of blocks holds these numbers, so they must not depend on what is generated first. */
  private catalogue(code: FunctionCode): void {
    const { blockIdOffsets, arrayIdOffsets } = this.layout.frameOf(code);
    for (const local of [...blockIdOffsets.keys(), ...arrayIdOffsets.keys()])
      this.variables.numberOf(local);
    for (const one of code.instructions)
      if (one.kind === "library") this.libraryCalls.numberOf(one);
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
