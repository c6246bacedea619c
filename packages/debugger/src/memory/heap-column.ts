import { pointsToOwnKind, typeName, type Block, type CType, type Reader } from "@mazestep/recorder";
import type { Rows } from "../run/rows";
import { rootOfBlock, targetOf } from "../values/parts";
import type { Scrolled } from "../values/strips";
import { shapeOf, type BlockShape, type Slot } from "./boxes";
import { placeBlocks, type Placed } from "./heap-places";
import { BOX_GAP, type NamedSlot, type Sketch } from "./stack-column";

/** How far pointers are followed to learn what untyped blocks hold. */
const MAX_FOLLOWED = 2000;

/** A heap of more blocks than this is drawn only as far as the nearest ones to the variables. */
const MAX_BLOCKS = 5000;
const NEAREST_BLOCKS = 200;

function declaredType({ heap }: Block): CType | undefined {
  const type = heap?.call.allocates;
  return type?.kind === "void" ? undefined : type;
}

/** The heap's blocks, each in its place. */
export class HeapColumn {
  readonly height: number;
  /** How many blocks are left out. */
  readonly undrawn: number;
  private readonly placed: ReadonlyMap<number, Placed>;
  private readonly pointees = new Map<number, CType>();

  constructor(
    private readonly reader: Reader,
    private readonly variables: readonly NamedSlot[],
    private readonly scrolled: Scrolled,
  ) {
    const count = reader.heapIds().length;
    const blocks = count > MAX_BLOCKS ? this.nearestBlocks() : reader.heapBlocks();
    this.undrawn = count - blocks.length;
    if (blocks.some((block) => !declaredType(block))) this.learnPointees();
    const heights = new Map<CType | undefined, Map<number, number>>();
    const { placed, height } = placeBlocks(blocks, (block) => {
      const type = declaredType(block) ?? this.pointees.get(block.id);
      const bySize = heights.get(type) ?? new Map<number, number>();
      const known = bySize.get(block.size) ?? 1 + this.shapeOf(block).rows + BOX_GAP;
      heights.set(type, bySize.set(block.size, known));
      return known;
    });
    this.placed = new Map(placed.map((each) => [each.block.id, each]));
    this.height = height;
  }

  shapeOf(block: Block): BlockShape {
    return shapeOf(this.reader, block, this.scrolled, this.pointees.get(block.id));
  }

  /** Undefined for a freed block whose place has been taken. */
  topOf(block: Block): number | undefined {
    return this.placed.get(block.id)?.top;
  }

  /**
   * The members by which two copies of a struct share one buffer. A cursor or a parameter does not
   * count, since it may only borrow the buffer. A node does not count, since many pointers to a
   * node are normal.
   */
  sharersOf(block: Block): NamedSlot[] {
    const members = this.variables.filter(
      ({ datum, path, isInScope, isParameter }) =>
        isInScope &&
        !isParameter &&
        typeof path.at(-1) === "string" &&
        targetOf(this.reader, datum)?.id === block.id &&
        this.reader.pointer(datum).address === block.start,
    );
    const sharers = members.filter((one) =>
      members.some((other) => other !== one && other.path.at(-1) === one.path.at(-1)),
    );
    const isBuffer = (): boolean => block.isAlive && !pointsToOwnKind(this.shapeOf(block).type);
    return sharers.length > 0 && isBuffer() ? sharers : [];
  }

  sketches(
    { first, count }: Rows,
    leaked: ReadonlySet<number>,
  ): (Sketch & { readonly isGrid: boolean })[] {
    const near = [...this.placed.values()].filter(
      ({ top }) => top > first - count && top < first + 2 * count,
    );
    return near.map(({ block, top }) => {
      const { type, slots, ...shape } = this.shapeOf(block);
      const root = rootOfBlock(block);
      return {
        ...shape,
        key: root,
        kind: "block",
        column: "heap",
        title: root,
        detail: typeName(type),
        state: !block.isAlive
          ? "freed"
          : leaked.has(block.id)
            ? "leaked"
            : this.sharersOf(block).length > 0
              ? "shared"
              : null,
        top,
        slots: slots.map((slot) => ({
          ...slot,
          root,
          depth: 0,
          isInScope: true,
          isParameter: false,
        })),
      };
    });
  }

  private nearestBlocks(): Block[] {
    const found = new Map<number, Block>();
    const queue: Slot[] = this.variables.filter(({ isInScope }) => isInScope);
    for (const { datum } of queue) {
      const block = targetOf(this.reader, datum);
      if (!block?.heap || block.heap.isHidden || found.has(block.id)) continue;
      if (found.set(block.id, block).size === NEAREST_BLOCKS) break;
      if (block.isAlive) queue.push(...this.shapeOf(block).slots);
    }
    return [...found.values()];
  }

  /** A block that came through a `void *` takes the type of the first typed pointer to it. */
  private learnPointees(): void {
    const queue: Slot[] = this.variables.filter(({ isInScope }) => isInScope);
    for (const { datum } of queue) {
      const block = targetOf(this.reader, datum);
      const { type } = datum;
      if (
        !block?.heap ||
        block.heap.isHidden ||
        type.kind !== "pointer" ||
        type.target.kind === "void" ||
        this.pointees.has(block.id)
      )
        continue;
      this.pointees.set(block.id, type.target);
      if (this.pointees.size < MAX_FOLLOWED) queue.push(...this.shapeOf(block).slots);
    }
  }
}
