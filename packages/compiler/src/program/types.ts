import type { Local } from "./program";

/** A type as gcc lays it out on x86-64 Linux. */
export type CType =
  VoidType | IntegerType | FloatType | PointerType | ArrayType | StructType | FunctionType;

interface Declared {
  /** The typedef name that the user called it by. */
  readonly alias?: string;
  readonly isConst?: boolean;
}

export interface VoidType extends Declared {
  readonly kind: "void";
}

export interface IntegerType extends Declared {
  readonly kind: "integer";
  /** Its canonical spelling: "char", "unsigned long", "_Bool". */
  readonly name: string;
  readonly size: 1 | 2 | 4 | 8;
  readonly signed: boolean;
  readonly enumerators?: ReadonlyMap<string, bigint>;
}

/** A `long double` takes 16 bytes, and holds x87's 80 bits in the first 10. */
export interface FloatType extends Declared {
  readonly kind: "float";
  readonly name: string;
  readonly size: 4 | 8 | 16;
}

export interface PointerType extends Declared {
  readonly kind: "pointer";
  readonly target: CType;
  /**
   * Set where the user sees the target and not a pointer. A `reference` is another name for an
   * object. With `storage`, the target is the variable itself, which lies outside its frame.
   */
  readonly implicit?: "reference" | "storage";
  /** Marks the reference `&&`. */
  readonly isRvalue?: boolean;
  /** Set for `type owner::*`. It points to a function that takes the object first, and calls or gives the member. */
  readonly member?: { readonly owner: CType; readonly type: CType };
}

export interface ArrayType extends Declared {
  readonly kind: "array";
  readonly element: CType;
  /** Null while it is incomplete, and where it varies. */
  readonly length: number | null;
  /** The `int` in the same frame that holds a variable length. See `withLengths`. */
  readonly lengthIn?: Local;
}

export interface StructType extends Declared {
  readonly kind: "struct";
  /** One object per definition, which is the type's identity. */
  readonly record: StructRecord;
}

export interface StructRecord {
  readonly tag: string | null;
  readonly isUnion: boolean;
  /** Null while it is incomplete. */
  members: readonly Member[] | null;
  size: number;
  alignment: number;
  /** Set where a member may lie off the boundary of its type. */
  isPacked?: boolean;
  /** Its tag alone names it: `vector<int>`. */
  readonly isClass?: boolean;
  /** Its members are not the user's business: show its `elements`, or else only its type. */
  isOpaque?: boolean;
  /** Set where a derived class keeps its own members in the bytes after these. */
  usedSize?: number;
  /** It has virtual functions, and so pointers to their tables that are not among its members. */
  hasTable?: boolean;
  /** Set for what a class is as a base of another, which holds the virtual bases for it. */
  readonly partOf?: StructRecord;
  elements?: Elements;
  /** A `variant` holds one of these types at its start. The `signed char` at `indexOffset` says which. */
  alternatives?: { readonly types: readonly CType[]; readonly indexOffset: number };
  /** Where its members do not tell: the pointer at its start that it stands for, or null if none. */
  pointer?: PointerType | null;
}

/** Where a container keeps its elements. Offsets are in bytes from the start of the struct. */
export interface Elements {
  /**
   * A stack's top and a queue's back come last; a heap's top comes first. No index leads into a
   * `set` or a `map`, and the elements of a `map` are pairs.
   */
  readonly role: "list" | "text" | "stack" | "queue" | "heap" | "set" | "map" | "array";
  readonly type: CType;
  /** Of an `int`. Adding or removing one element writes it once, after the element. */
  readonly countOffset: number | null;
  /** Set where there is no count: this many elements lie in the struct itself, at `itemsOffset`. */
  readonly count?: number;
  /** Of a pointer to the elements or, with `chunks`, to an array of pointers to chunks of them. */
  readonly itemsOffset: number;
  /** Element `i` is `items[(first + i) / length][(first + i) % length]`; `first` is an `int`. */
  readonly chunks?: { readonly firstOffset: number; readonly length: number };
  /**
   * Set where each element has a node of its own, and lies this far into it. A node begins with a
   * pointer to the next. `items` is the node before the first, which has no element.
   */
  readonly offsetInNode?: number;
}

export interface Member {
  readonly name: string;
  readonly type: CType;
  readonly offset: number;
  /** A bit-field's part of the integer at `offset`, counted from its lowest bit. */
  readonly bits?: Bits;
  /** A base class. It has no name if its members can pass for those of the derived class. */
  readonly isBase?: boolean;
  /** A virtual base lies at `offset` only in a whole object. This word of the table always has its offset. */
  readonly tableWord?: number;
}

export interface Bits {
  readonly offset: number;
  readonly width: number;
}

export interface FunctionType extends Declared {
  readonly kind: "function";
  readonly result: CType;
  /** Null for `f()`, which says nothing of them. */
  readonly parameters: readonly CType[] | null;
  readonly isVariadic: boolean;
}

export function sizeOf(type: CType): number {
  switch (type.kind) {
    case "integer":
    case "float":
      return type.size;
    case "pointer":
      return 8;
    case "array":
      return (type.length ?? 0) * sizeOf(type.element);
    case "struct":
      return type.record.size;
    case "void":
    case "function":
      return 1;
  }
}

/** How many bytes a store of the whole type writes. */
export function storedSize(type: CType): number {
  return (type.kind === "struct" ? type.record.usedSize : undefined) ?? sizeOf(type);
}

/** Where the base lies in an object of the type. Null if it is neither the type nor a base of it. */
export function offsetOfBase(type: CType, base: CType): number | null {
  if (type.kind !== "struct" || base.kind !== "struct") return null;
  if ((type.record.partOf ?? type.record) === (base.record.partOf ?? base.record)) return 0;
  for (const member of type.record.members ?? []) {
    const offset = member.isBase ? offsetOfBase(member.type, base) : null;
    if (offset !== null) return member.offset + offset;
  }
  return null;
}

/** A library class that is nothing but a pointer is an iterator. Null for any other type. */
export function pointerWithin(type: CType): PointerType | null {
  if (type.kind === "struct" && type.record.pointer !== undefined) return type.record.pointer;
  const members = type.kind === "struct" && type.record.isOpaque ? type.record.members : null;
  return members?.length === 1 && members[0].type.kind === "pointer" ? members[0].type : null;
}

export function alignmentOf(type: CType): number {
  if (type.kind === "array") return alignmentOf(type.element);
  return type.kind === "struct" ? type.record.alignment : sizeOf(type);
}

export function alignUp(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}

/** The type with its variable lengths filled in, as one frame has them. */
export function withLengths(type: CType, valueOf: (length: Local) => number): CType {
  if (type.kind === "pointer") {
    const target = withLengths(type.target, valueOf);
    return target === type.target ? type : { ...type, target };
  }
  if (type.kind !== "array") return type;
  const element = withLengths(type.element, valueOf);
  if (type.lengthIn) return { kind: "array", element, length: valueOf(type.lengthIn) };
  return element === type.element ? type : { ...type, element };
}
