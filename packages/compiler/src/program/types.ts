/** A type as gcc lays it out on x86-64 Linux. */
export type CType = VoidType | IntegerType | PointerType | ArrayType | StructType | FunctionType;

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

export interface PointerType extends Declared {
  readonly kind: "pointer";
  readonly target: CType;
}

export interface ArrayType extends Declared {
  readonly kind: "array";
  readonly element: CType;
  /** Null while it is incomplete. */
  readonly length: number | null;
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
}

export interface Member {
  readonly name: string;
  readonly type: CType;
  readonly offset: number;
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

export function alignmentOf(type: CType): number {
  if (type.kind === "array") return alignmentOf(type.element);
  return type.kind === "struct" ? type.record.alignment : sizeOf(type);
}

export function alignUp(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}
