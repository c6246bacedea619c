import {
  alignmentOf,
  alignUp,
  sizeOf,
  type CType,
  type Member,
  type StructRecord,
  type StructType,
} from "../../program/types";
import { noteCompleted } from "../type-rules";

/** Places a struct's members as gcc does. */
export class Layout {
  readonly members: Member[] = [];
  private nextBit = 0;
  private size = 0;
  private alignment = 1;

  /** No member is aligned to more than `packing`. */
  constructor(
    readonly record: StructRecord,
    readonly packing: number = Infinity,
  ) {}

  add(name: string, type: CType): void {
    const offset = this.record.isUnion
      ? 0
      : alignUp(Math.ceil(this.nextBit / 8), Math.min(alignmentOf(type), this.packing));
    this.place({ name, type, offset });
    this.advanceTo(8 * (offset + sizeOf(type)));
  }

  /** How far its members reach, without the padding after them. */
  get usedSize(): number {
    return this.size;
  }

  /** Leaves room at the start for a pointer that is no member. */
  reservePointer(): void {
    this.alignment = 8;
    this.advanceTo(64);
  }

  /** What follows a base may lie in all but its first `usedSize` bytes. An empty one lies at 0. */
  addBase(name: string, type: StructType, usedSize: number, tableWord?: number): Member {
    const offset = usedSize === 0 ? 0 : alignUp(this.size, alignmentOf(type));
    if (usedSize > 0) this.advanceTo(8 * (offset + usedSize));
    if (usedSize < sizeOf(type)) type.record.usedSize = usedSize;
    const member = {
      name,
      type: withoutVirtualBases(type, usedSize),
      offset,
      isBase: true,
      tableWord,
    };
    this.place(member);
    return member;
  }

  /** One with no name is only padding. None crosses a boundary of its type. */
  addBits(name: string | null, type: CType, width: number): void {
    const unit = 8 * sizeOf(type);
    let start = this.record.isUnion ? 0 : this.nextBit;
    if (width === 0 || (start % unit) + width > unit) start = alignUp(start, unit);
    const bits = { offset: start % unit, width };
    if (name !== null) this.place({ name, type, offset: (start - bits.offset) / 8, bits });
    this.advanceTo(start + width);
  }

  complete(leastSize = 0): void {
    const { record } = this;
    record.members = this.members;
    record.alignment = this.alignment;
    record.size = alignUp(Math.max(this.size, leastSize), this.alignment);
    noteCompleted(record);
  }

  private place(member: Member): void {
    this.members.push(member);
    const alignment = alignmentOf(member.type);
    if (alignment > this.packing) this.record.isPacked = true;
    this.alignment = Math.max(this.alignment, Math.min(alignment, this.packing));
  }

  private advanceTo(bit: number): void {
    this.nextBit = bit;
    this.size = Math.max(this.size, Math.ceil(bit / 8));
  }
}

export function withoutVirtualBases(type: StructType, size: number): StructType {
  const { record: whole } = type;
  const members = whole.members?.filter(({ tableWord }) => tableWord === undefined) ?? null;
  if (members?.length === whole.members?.length) return type;
  const record = { ...whole, members, size, partOf: whole };
  noteCompleted(record);
  return { ...type, record };
}
