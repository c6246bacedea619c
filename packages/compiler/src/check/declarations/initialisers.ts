// Matches an initialiser's items to the parts of an object, with designators and missing braces.
import { BOOL } from "../../arithmetic/integers";
import { SKIP } from "../../finding";
import { textOf, type Span } from "../../lex/source-text";
import type { Designator, Expression, Initialiser, InitialiserList } from "../../parse/syntax";
import { typeName } from "../../program/type-name";
import {
  sizeOf,
  type ArrayType,
  type CType,
  type Member,
  type StructType,
} from "../../program/types";
import type { Checker } from "../checker";
import { integerConstant } from "../expressions/constants";
import { assigned, asValue } from "../expressions/conversions";
import { expression } from "../expressions/expressions";
import type { Part, Typed } from "../tree";
import { isCompatible } from "../type-rules";
import { namedType } from "./declarators";
import { findMember } from "./members";

/** What has been given for an array or struct, by element or member number. */
interface Group {
  readonly kind: "group";
  readonly type: ArrayType | StructType;
  readonly given: Map<number, Filling>;
}

/** Null where nothing is given, as in `{}`. */
type Filling = Group | Typed | null;

/** A group that is being filled, and which of its children comes next. */
interface Cursor {
  readonly group: Group;
  next: number;
}

export interface Initialised {
  /** With its length, where the initialiser gives that. */
  readonly type: CType;
  /** In order of offset, and never overlapping. */
  readonly parts: Part[];
}

export function initialise(
  c: Checker,
  declared: CType,
  node: Initialiser,
  isStatic: boolean,
): Initialised {
  const filling = new Filler(c, isStatic).whole(declared, node);
  const isOpen = declared.kind === "array" && declared.length === null;
  const length = isOpen ? lengthOf(filling) : 0;
  const type: CType = isOpen ? { kind: "array", element: declared.element, length } : declared;
  c.requireRoom(type, node.span);
  const parts: Part[] = [];
  flatten(filling, type, 0, null, parts);
  return { type, parts };
}

class Filler {
  constructor(
    private readonly c: Checker,
    private readonly isStatic: boolean,
  ) {}

  whole(type: CType, node: Initialiser, isBraced = false): Filling {
    if (node.kind === "list") return this.braced(type, node);
    if (node.kind === "compound-literal" && this.standsForBraces(type, node)) {
      return this.braced(type, node.list);
    }
    const given = expression(this.c, node);
    if (type.kind === "array" && !isStringFor(type, node)) {
      throw this.c.findings.refuse("needs-braces", node.span);
    }
    return this.leaf(type, given, isBraced);
  }

  /** gcc lets a compound literal stand for its own braces where a constant is needed. */
  private standsForBraces(type: CType, node: Expression): boolean {
    if (!this.isStatic || node.kind !== "compound-literal" || type.kind !== "struct") return false;
    return isCompatible(type, namedType(this.c, node.target));
  }

  private braced(type: CType, { items }: InitialiserList): Filling {
    const first = items.at(0);
    if (!first) return null;
    if (!isAggregate(type) || (first.kind === "string" && isStringFor(type, first))) {
      if (first.kind === "designated") throw this.badDesignator(first.designators[0], type);
      if (items.length > 1) this.excess(items[1].span, type);
      return this.whole(type, first, true);
    }
    const root: Cursor = { group: { kind: "group", type, given: new Map() }, next: 0 };
    let path = [root];
    for (const item of items) {
      if (item.kind === "designated") path = this.designate(root, item.designators);
      while (path.length > 1 && !childType(top(path))) {
        path.pop();
        top(path).next = following(top(path));
      }
      if (!this.place(path, item.kind === "designated" ? item.value : item)) {
        this.excess(item.span, type);
      }
    }
    return root.group;
  }

  /** Gives the next child its value, going down where braces are left out. False if none is left. */
  private place(path: Cursor[], node: Initialiser): boolean {
    let given: Typed | null = null;
    for (let type = childType(top(path)); type; type = childType(top(path))) {
      if (type.kind === "array" && type.length === null) {
        throw this.c.findings.refuse("flexible-initialiser", node.span);
      }
      if (node.kind === "list" || this.standsForBraces(type, node)) {
        return give(top(path), this.whole(type, node));
      }
      given ??= expression(this.c, node);
      const isWhole =
        type.kind === "array" ? isStringFor(type, node) : isCompatible(type, given.type);
      if (!isAggregate(type) || isWhole) return give(top(path), this.leaf(type, given, true));
      path.push(descend(top(path), type));
    }
    return false;
  }

  private leaf(type: CType, given: Typed, isBraced: boolean): Typed {
    const { c } = this;
    if (isBraced) c.dialect?.braced(given, type);
    if (type.kind !== "array")
      return c.dialect?.converted(given, type) ?? assigned(asValue(c, given), type, c.findings);
    // Only C lets the terminator fall off the end.
    if (type.length !== null && sizeOf(given.type) - (c.dialect ? 0 : 1) > type.length) {
      c.doubt("string-too-long", given.span, { length: type.length });
    }
    return given;
  }

  private designate(root: Cursor, designators: readonly Designator[]): Cursor[] {
    const path = [root];
    for (const [i, designator] of designators.entries()) {
      const type = i === 0 ? root.group.type : (childType(top(path)) ?? root.group.type);
      if (!isAggregate(type)) throw this.badDesignator(designator, type);
      if (i > 0) path.push(descend(top(path), type));
      const [first, ...inner] = this.designated(type, designator);
      top(path).next = first;
      for (const index of inner) {
        const anonymous = childType(top(path));
        if (anonymous?.kind === "struct")
          path.push({ ...descend(top(path), anonymous), next: index });
      }
    }
    return path;
  }

  private designated(type: ArrayType | StructType, designator: Designator): readonly number[] {
    if (designator.kind === "field" && type.kind === "struct") {
      return findMember(this.c, type, designator.name, designator.span).path;
    }
    if (designator.kind === "index" && type.kind === "array") {
      const index = Number(integerConstant(this.c, designator.index));
      if (index >= 0 && index < (type.length ?? 2 ** 31)) return [index];
    }
    throw this.badDesignator(designator, type);
  }

  private badDesignator({ span }: Designator, type: CType): Error {
    const details = { text: textOf(span), type: typeName(type) };
    return this.c.findings.refuse("bad-designator", span, details);
  }

  private excess(span: Span, type: CType): void {
    if (type.kind === "struct" && this.c.linker.brokenRecords.has(type.record)) throw SKIP;
    this.c.doubt("excess-initialisers", span, { type: typeName(type) });
  }
}

function isAggregate(type: CType): type is ArrayType | StructType {
  return type.kind === "array" || type.kind === "struct";
}

function isStringFor(type: CType, node: Expression): boolean {
  if (node.kind !== "string" || type.kind !== "array") return false;
  const { element } = type;
  return element.kind === "integer" && element.size === 1 && element.name !== BOOL.name;
}

function top(path: readonly Cursor[]): Cursor {
  return path[path.length - 1];
}

/** Null once the group is full. */
function childType({ group: { type }, next }: Cursor): CType | null {
  if (type.kind === "struct") return type.record.members?.[next]?.type ?? null;
  return next < (type.length ?? Infinity) ? type.element : null;
}

function isUnion({ type }: Group): boolean {
  return type.kind === "struct" && type.record.isUnion;
}

function following({ group, next }: Cursor): number {
  return isUnion(group) ? Infinity : next + 1;
}

function set({ group, next }: Cursor, filling: Filling): void {
  if (isUnion(group)) group.given.clear();
  group.given.set(next, filling);
}

function give(cursor: Cursor, filling: Filling): true {
  set(cursor, filling);
  cursor.next = following(cursor);
  return true;
}

function descend(parent: Cursor, type: ArrayType | StructType): Cursor {
  const earlier = parent.group.given.get(parent.next);
  if (earlier?.kind === "group") return { group: earlier, next: 0 };
  const group: Group = { kind: "group", type, given: new Map() };
  set(parent, group);
  return { group, next: 0 };
}

function lengthOf(filling: Filling): number {
  if (filling?.kind !== "group") return filling ? sizeOf(filling.type) : 0;
  return [...filling.given.keys()].reduce((length, index) => Math.max(length, index + 1), 0);
}

function flatten(
  filling: Filling,
  type: CType,
  offset: number,
  member: Member | null,
  parts: Part[],
): void {
  if (!filling) return;
  if (filling.kind !== "group") {
    const size = Math.min(sizeOf(type), sizeOf(filling.type));
    parts.push({ offset, size, value: filling, member: member?.name ?? null, bits: member?.bits });
    return;
  }
  for (const [index, child] of [...filling.given].sort((a, b) => a[0] - b[0])) {
    if (type.kind === "array") {
      flatten(child, type.element, offset + index * sizeOf(type.element), null, parts);
    } else if (type.kind === "struct" && type.record.members) {
      const inner = type.record.members[index];
      flatten(child, inner.type, offset + inner.offset, inner, parts);
    }
  }
}
