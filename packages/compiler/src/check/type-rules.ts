import type { CType, FunctionType, PointerType, StructRecord, VoidType } from "../program/types";

export const VOID: VoidType = { kind: "void" };

export function pointerTo(target: CType): PointerType {
  return { kind: "pointer", target };
}

/** A reference to a reference collapses: it is `&&` only if both are. */
export function referenceTo(target: CType, isRvalue = false): PointerType {
  if (isReference(target)) return referenceTo(target.target, isRvalue && target.isRvalue);
  return { kind: "pointer", target, implicit: "reference", isRvalue };
}

export function isReference(type: CType): type is PointerType & { implicit: "reference" } {
  return type.kind === "pointer" && type.implicit === "reference";
}

/** The type of a variable that lies outside its frame. */
export function storageOf(target: CType): PointerType {
  return { kind: "pointer", target, implicit: "storage" };
}

export function isScalar(type: CType): boolean {
  return type.kind === "integer" || type.kind === "pointer" || type.kind === "float";
}

export function isComplete(type: CType): boolean {
  if (type.kind === "array") return type.length !== null || type.lengthIn !== undefined;
  return type.kind === "struct" ? type.record.members !== null : isScalar(type);
}

/** An array is const by its elements. */
export function constOf(type: CType): CType {
  if (type.kind === "pointer" && type.implicit === "reference") return type;
  if (type.kind !== "array") return type.isConst ? type : { ...type, isConst: true };
  return { ...type, alias: undefined, element: constOf(type.element) };
}

export function innermostElement(type: CType): CType {
  return type.kind === "array" ? innermostElement(type.element) : type;
}

export function isConst(type: CType): boolean {
  return innermostElement(type).isConst === true;
}

const withConstMember = new WeakSet<StructRecord>();
const recordDepths = new WeakMap<StructRecord, number>();

/** Remembers what would otherwise take a walk through all the nested members. */
export function noteCompleted(record: StructRecord): void {
  const types = (record.members ?? []).map(({ type }) => type);
  if (types.some(hasConstPart)) withConstMember.add(record);
  const deepest = types.reduce((most, type) => Math.max(most, depthOf(type)), 0);
  recordDepths.set(record, deepest + 1);
}

export function hasConstPart(type: CType): boolean {
  const inner = innermostElement(type);
  return inner.isConst === true || (inner.kind === "struct" && withConstMember.has(inner.record));
}

/** How far a walk through the type recurses. None follows a pointer into a struct. */
export function depthOf(type: CType, isBehindPointer = false): number {
  if (type.kind === "pointer") return 1 + depthOf(type.target, true);
  if (type.kind === "function") {
    // Function types among its parts add up, since each level can double the length of a walk.
    const parts = [type.result, ...(type.parameters ?? [])];
    const depths = parts.map((part) => depthOf(part, true));
    const nested = depths.filter((_, i) => leadsToFunction(parts[i]));
    return (
      1 +
      Math.max(
        ...depths,
        nested.reduce((sum, depth) => sum + depth, 0),
      )
    );
  }
  if (type.kind === "array") return 1 + depthOf(type.element, isBehindPointer);
  return type.kind === "struct" && !isBehindPointer ? (recordDepths.get(type.record) ?? 0) : 0;
}

function leadsToFunction(type: CType): boolean {
  const inner = innermostElement(type);
  return inner.kind === "pointer" ? leadsToFunction(inner.target) : inner.kind === "function";
}

type SameRecord = (one: StructRecord, other: StructRecord) => boolean;

/** Whether two types are one type, const aside. */
export function isCompatible(one: CType, other: CType, same: SameRecord = Object.is): boolean {
  switch (one.kind) {
    case "void":
      return other.kind === "void";
    case "integer":
    case "float":
      return other.kind === one.kind && one.name === other.name;
    case "pointer":
      return other.kind === "pointer" && isCompatible(one.target, other.target, same);
    case "array":
      return (
        other.kind === "array" &&
        (one.length === null || other.length === null || one.length === other.length) &&
        isCompatible(one.element, other.element, same)
      );
    case "struct":
      return other.kind === "struct" && same(one.record, other.record);
    case "function":
      return other.kind === "function" && isCompatibleFunction(one, other, same);
  }
}

function isCompatibleFunction(one: FunctionType, other: FunctionType, same: SameRecord): boolean {
  const { parameters } = other;
  if (!isCompatible(one.result, other.result, same)) return false;
  if (!one.parameters || !parameters) return true;
  return (
    one.isVariadic === other.isVariadic &&
    one.parameters.length === parameters.length &&
    one.parameters.every((parameter, i) => isCompatible(parameter, parameters[i], same))
  );
}

/** Each unit has its own record of a struct in a shared header, so units compare layouts. */
export function isLinkCompatible(one: CType, other: CType): boolean {
  return isCompatible(one, other, (a, b) => {
    const { members } = b;
    if (a === b || !a.members || !members) return a.tag === b.tag;
    return (
      a.size === b.size &&
      a.members.length === members.length &&
      a.members.every(({ offset }, i) => offset === members[i].offset)
    );
  });
}
