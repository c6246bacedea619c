import { BOOL } from "../../arithmetic/integers";
import type { Typed } from "../../check/tree";
import { innermostElement, isReference, pointerTo } from "../../check/type-rules";
import {
  pointerWithin,
  type CType,
  type IntegerType,
  type PointerType,
  type StructRecord,
  type VoidType,
} from "../../program/types";
import type { ClassInfo, Field, Names, Special } from "./entities";

export const BOOLEAN: IntegerType = { ...BOOL, alias: "bool" };
export const NULLPTR: PointerType = {
  kind: "pointer",
  target: { kind: "void" },
  alias: "nullptr_t",
};
/** Stands in a type until the initialiser is known. */
export const AUTO: VoidType = { kind: "void", alias: "auto" };

/** The same, where a reference stays one. */
export const EXACT_AUTO: VoidType = { kind: "void", alias: "decltype(auto)" };

interface Enumeration {
  /** The same in every unit that includes it. */
  readonly key: string;
  readonly tag: string | undefined;
  readonly isScoped: boolean;
  readonly names: Names;
}

const classes = new WeakMap<StructRecord, { info: ClassInfo; key: string }>();
const enumerations = new WeakMap<object, Enumeration>();
let classCount = 0;

export function registerClass(info: ClassInfo): void {
  classes.set(info.type.record, { info, key: `#${classCount++}` });
}

export function registerEnumeration(enumerators: object, enumeration: Enumeration): void {
  enumerations.set(enumerators, enumeration);
}

export function classOf(type: CType): ClassInfo | null {
  return type.kind === "struct" ? (classes.get(type.record)?.info ?? null) : null;
}

export function enumerationOf(type: CType): Enumeration | null {
  return (
    (type.kind === "integer" && type.enumerators && enumerations.get(type.enumerators)) || null
  );
}

export function isNullptr(type: CType): boolean {
  return type.kind === "pointer" && type.target === NULLPTR.target;
}

export function hasAuto(type: CType): boolean {
  return type.kind === "pointer"
    ? hasAuto(type.target)
    : type.kind === "void" && (type.alias === AUTO.alias || type.alias === EXACT_AUTO.alias);
}

/** Equal for two types exactly when C++ takes them for one. */
export function keyOf(type: CType): string {
  return (type.isConst ? "const " : "") + unqualifiedKey(type);
}

export function unqualifiedKey(type: CType): string {
  switch (type.kind) {
    case "void":
      return "void";
    case "integer":
    case "float":
      return enumerationOf(type)?.key ?? type.name;
    case "pointer":
      if (type.member) return `${unqualifiedKey(type.member.owner)}::*${keyOf(type.member.type)}`;
      return isNullptr(type)
        ? "nullptr"
        : `${type.isRvalue ? "&&" : type.implicit ? "&" : "*"}${keyOf(type.target)}`;
    case "array":
      return `[${type.length}]${keyOf(type.element)}`;
    case "struct":
      return classes.get(type.record)?.key ?? `struct ${type.record.tag}`;
    case "function":
      return `(${(type.parameters ?? []).map(unqualifiedKey).join()}${type.isVariadic ? "…" : ""})${unqualifiedKey(type.result)}`;
  }
}

export function unqualified(type: CType): CType {
  if (type.kind === "array") return { ...type, element: unqualified(type.element) };
  return type.isConst ? { ...type, isConst: false } : type;
}

/** Whether two types are one, but for their own `const`. */
export function isSame(one: CType, other: CType): boolean {
  if (one.kind !== other.kind) return false;
  if (one.kind === "array") return keyOf(unqualified(one)) === keyOf(unqualified(other));
  return unqualifiedKey(one) === unqualifiedKey(other);
}

/** The type is complete. */
export function isTrivial(type: CType, special: Special): boolean {
  return !classOf(innermostElement(type))?.nonTrivial.has(special);
}

/** Such an object is passed and returned by its address, since copying its bytes will not do. */
export function travelsByAddress(type: CType): boolean {
  return !isTrivial(type, "copy") || !isTrivial(type, "destroy");
}

/** Whether C could have declared the type, so that C's rules can initialise it. */
export function isPlain(type: CType, seen = new Set<ClassInfo>()): boolean {
  const info = classOf(innermostElement(type));
  if (!info || seen.has(info)) return !isReference(type);
  seen.add(info);
  return (
    info.isAggregate &&
    info.nonTrivial.size === 0 &&
    info.parts.every(({ member, isBase }) => !isBase && isPlain(member.type, seen))
  );
}

/** Where the base lies in a whole object of the type. Null if it is neither the type nor a base of it. */
export function baseOffset(type: CType, base: CType): number | null {
  if (isSame(type, base)) return 0;
  const part = partLeadingTo(type, base);
  return part ? part.member.offset + (baseOffset(part.member.type, base) ?? 0) : null;
}

/** The part of a class that is the base, or holds it. A virtual one comes before any that shares it. */
export function partLeadingTo(type: CType, base: CType): Field | undefined {
  const [info, wanted] = [classOf(type), classOf(base)];
  if (!wanted || !info?.ancestors.has(wanted)) return undefined;
  return info.parts.find(({ isBase, member }) => {
    const one = isBase ? classOf(member.type) : null;
    return one === wanted || one?.ancestors.has(wanted);
  });
}

/** The type that a copy of such a value has. */
export function valueType(type: CType): CType {
  if (type.kind === "array") return pointerTo(type.element);
  return type.kind === "function" ? pointerTo(type) : unqualified(type);
}

/** A `unique_ptr` or a `shared_ptr`. */
export function isSmartPointer(type: CType): boolean {
  const info = classOf(type);
  return info !== null && Boolean(info.type.record.pointer) && info.names.has("__owner");
}

/** A test of a smart pointer is one of the pointer in it, so that the debugger can tell it as such. */
export function heldPointer(object: Typed): Typed {
  const type = isSmartPointer(object.type) && pointerWithin(object.type);
  return type ? { kind: "member", type, object, offset: 0, span: object.span } : object;
}
