import { sizeOf, type Place, type Site } from "@mazestep/compiler";
import type { Access, Death, FindingFacts } from "../finding";
import { HEAP_BYTES } from "../limits";
import { Field, SLOTS_PER_KIND } from "../memory/blocks";
import { STATICS_START, type Pointer } from "../memory/layout";
import { Register } from "../memory/registers";
import { nameAt } from "../names";
import type { State } from "../state";
import type { SharedBuffers } from "./shared-buffers";

/** An access through a pointer, as a finding would tell it. */
interface PointerUse {
  readonly at: Site;
  readonly access: Access;
  readonly size: number;
  readonly elementSize: number;
  readonly name: () => string;
  /** The library function that makes it. */
  readonly by?: string;
}

/** Where a stray read is sent, to get zeroes. */
const NOWHERE = 0;

/** Says what is wrong with an access that failed the quick test in the generated code. */
export class Accesses {
  constructor(
    private readonly state: State,
    private readonly sharedBuffers: SharedBuffers,
  ) {}

  /** Returns the address to read instead: the neighbour inside the same array, or nowhere. */
  straySubscript(
    place: Place,
    access: Access,
    root: number,
    address: number,
    wrong: number,
    index: number,
    length: number,
  ): number {
    const { array } = place.subscripts[wrong];
    this.stray(place.mention.at, access, () => {
      return {
        kind: "out-of-bounds",
        of: "array",
        access,
        array: this.state.reporter.quote(array.text),
        index,
        length,
      };
    });
    // Behind a pointer to rows, the whole array is the block, and that is checked next.
    if (place.root.kind === "pointee" && place.root.target.kind === "array") return address | 0;
    const [outer] = place.subscripts;
    const offset = address - root - outer.arrayOffset;
    return offset >= 0 && offset < outer.length * outer.stride ? address : NOWHERE;
  }

  /** `source` is where the pointer was loaded from, which names it better than a helper's words. */
  badPointee(
    place: Place,
    access: Access,
    pointer: Pointer,
    size: number,
    source: number,
    alignment: number,
  ): number {
    if (place.root.kind !== "pointee") throw new Error("Only a pointee has a block to check");
    const { mention, target } = place.root;
    const name = (): string => nameAt(this.state, source) ?? mention.text;
    const { at } = place.mention;
    const { memory, reporter } = this.state;
    // However far from NULL a subscript has led.
    if (pointer.block === 0 && source !== 0 && memory.words[source >> 2] === 0) {
      reporter.fault(at, this.nullPointer(reporter.quote(name())));
    }
    if (!this.check(pointer, { at, access, size, elementSize: sizeOf(target), name }))
      return NOWHERE;
    // The quick test of a member also fails if only the start of its struct is outside the block.
    if (pointer.address % alignment === 0) return pointer.address;
    const text = reporter.quote(place.mention.text);
    return reporter.fault(at, { kind: "unsupported", construct: "misaligned-access", text });
  }

  /** Faults, or warns of a stray read and returns false, unless the access is within its block. */
  check(pointer: Pointer, use: PointerUse): boolean {
    const { blocks, reporter } = this.state;
    const { address, block } = pointer;
    if (!blocks.isAlive(block)) reporter.fault(use.at, this.deadPointer(pointer, use));
    const end = blocks.get(block, use.access === "write" ? Field.writableEnd : Field.end);
    if (address >= blocks.get(block, Field.start) && address + use.size <= end) return true;
    this.stray(use.at, use.access, () => this.outsideBlock(pointer, use));
    return false;
  }

  deathOf(id: number): Death {
    const { allocated = null, freed = null, isHidden } = this.state.describe(id)?.heap ?? {};
    const owned = freed?.isHidden && !isHidden ? { isUsersOwn: true } : null;
    return { ...owned, allocated, freed, shared: freed && this.sharedBuffers.sharingOf(id) };
  }

  private stray(at: Site, access: Access, facts: () => FindingFacts): void {
    const { reporter } = this.state;
    // Hidden code that has lost its way would read on for ever, with no step to stop at.
    if (access === "write" || reporter.hiddenCall) reporter.fault(at, facts());
    reporter.warnOnce("out-of-bounds", at, facts);
  }

  private outsideBlock({ address, block: id }: Pointer, use: PointerUse): FindingFacts {
    const { access, elementSize, size: length, by = null } = use;
    const pointer = this.state.reporter.quote(use.name());
    const common = { kind: "out-of-bounds", access, pointer } as const;
    const block = this.state.describe(id);
    if (!block) return { ...common, of: "nothing" };
    if (block.heap?.isHidden) return { kind: "out-of-bounds", of: "elements", container: pointer };
    const offset = address - block.start;
    if (offset >= 0 && offset + use.size <= block.size) return { ...common, of: "constant" };
    const variable = block.variable?.name ?? null;
    const allocated = block.heap?.allocated ?? null;
    return {
      ...common,
      of: "block",
      offset,
      length,
      size: block.size,
      elementSize,
      variable,
      allocated,
      by,
    };
  }

  private nullPointer(pointer: string): FindingFacts {
    const { memory, libraryCalls } = this.state;
    const facts = { kind: "null-dereference", pointer, of: "object" } as const;
    const call = libraryCalls.entries[memory.registers[Register.refusedCall] - 1];
    if (!call) return facts;
    const refusal = { by: call.name, at: call.at, bytes: HEAP_BYTES, blocks: SLOTS_PER_KIND };
    return { ...facts, refusal };
  }

  private deadPointer({ address, block: id }: Pointer, use: PointerUse): FindingFacts {
    const { blocks } = this.state;
    const pointer = this.state.reporter.quote(use.name());
    if (id === 0 && Math.abs(address) < STATICS_START) return this.nullPointer(pointer);
    if (!blocks.isPlausible(id)) {
      return { kind: "out-of-bounds", of: "nothing", access: use.access, pointer };
    }
    if (blocks.isHeap(id)) {
      return { kind: "use-after-free", pointer, ...this.deathOf(id), grower: this.growerOf(id) };
    }
    const { name, at } = this.state.describe(id)?.variable ?? {};
    return { kind: "use-after-return", pointer, variable: name && at ? { name, at } : null };
  }

  private growerOf(id: number): string | null {
    let heap = this.state.describe(id)?.heap;
    while (heap?.movedTo) {
      const owner = this.sharedBuffers.ownerOf(heap.movedTo);
      if (owner) return owner;
      heap = this.state.describe(heap.movedTo)?.heap;
    }
    return null;
  }
}
