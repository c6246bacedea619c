// A watch may not call, so it reads C++'s containers and objects straight from their memory.
import { BOOL, INT, LONG, SIZE } from "../arithmetic/integers";
import { cast, constant, logical } from "../check/build";
import { Checker } from "../check/checker";
import { namedMembers } from "../check/declarations/members";
import { memberOf, pointee, referent, selected, subscripted } from "../check/expressions/access";
import { addressOf, asInteger, assigned, asValue } from "../check/expressions/conversions";
import { expression } from "../check/expressions/expressions";
import { binaryOperation, choice } from "../check/expressions/operators";
import type { Typed } from "../check/tree";
import { pointerTo, VOID } from "../check/type-rules";
import type { Span } from "../lex/source-text";
import type { Expression, ExpressionOf } from "../parse/syntax";
import { pointerWithin, sizeOf, type CType, type Elements } from "../program/types";

const TRUTH: CType = { ...BOOL, alias: "bool" };

const CONSTANTS: ReadonlyMap<string, [bigint, CType]> = new Map([
  ["true", [1n, TRUTH]],
  ["false", [0n, TRUTH]],
  ["nullptr", [0n, pointerTo(VOID)]],
  ["__null", [0n, pointerTo(VOID)]],
]);

export class WatchChecker extends Checker {
  override watched(node: Expression): Typed | null {
    const { span } = node;
    switch (node.kind) {
      case "name":
        return implicitName(this, node);
      case "call":
        return accessor(this, node);
      case "member":
        return referent(member(this, node));
      case "unary":
        if (node.operator !== "*") return null;
        return pointee(this, asValue(this, unwrapped(expression(this, node.operand))), span);
      case "subscript": {
        const object = expression(this, node.left);
        const elements = elementsOf(object);
        if (elements?.role === "map") return mapped(this, object, elements, node.right, span);
        const index = expression(this, node.right);
        if (!elements || elements.offsetInNode)
          return subscripted(this, unwrapped(object), index, span);
        return element(this, object, elements, asInteger(this, index), span);
      }
      default:
        return null;
    }
  }
}

function elementsOf({ type }: Typed): Elements | undefined {
  return type.kind === "struct" ? type.record.elements : undefined;
}

function field(object: Typed, type: CType, offset: number): Typed {
  return { kind: "member", type, object, offset, span: object.span };
}

function countOf(object: Typed, { countOffset, count = 0 }: Elements): Typed {
  return countOffset === null
    ? constant(BigInt(count), INT, object.span)
    : field(object, INT, countOffset);
}

/** An iterator as the pointer that it stands for. */
function unwrapped(object: Typed): Typed {
  const pointer = pointerWithin(object.type);
  return pointer ? field(object, pointer, 0) : object;
}

function member(c: Checker, node: ExpressionOf<"member">): Typed {
  const object = expression(c, node.object);
  return placed(c, selected(c, node.isArrow ? unwrapped(object) : object, node), node.name.text);
}

/** A member of a virtual base is where the object's table says. */
function placed(c: Checker, selection: Typed, name: string): Typed {
  if (selection.kind !== "member" || selection.object.type.kind !== "struct") return selection;
  const { object, span } = selection;
  const { record } = selection.object.type;
  const base = record.members?.[namedMembers(record).get(name)?.path[0] ?? 0];
  if (base?.tableWord === undefined) return selection;
  const index = field(
    pointee(c, field(object, pointerTo(LONG), 0), span),
    LONG,
    8 * base.tableWord,
  );
  const pointer = addressOf(c, object, object.type, span);
  const moved = pointee(
    c,
    { kind: "advance", type: pointer.type, pointer, index, stride: 1, span },
    span,
  );
  return { ...selection, object: moved, offset: selection.offset - base.offset };
}

/** A member of `this`, which hides all but the method's own names, or one of C++'s constants. */
function implicitName(c: Checker, { name, span }: ExpressionOf<"name">): Typed | null {
  const isInMethod = c.scope.findHere("this") && !c.scope.findHere(name) && name !== "this";
  const self = isInMethod && pointee(c, expression(c, { kind: "name", name: "this", span }), span);
  const found = self && self.type.kind === "struct" && namedMembers(self.type.record).get(name);
  if (found) return referent(placed(c, memberOf(self, found.member, span), name));
  const known = c.scope.find(name) ? undefined : CONSTANTS.get(name);
  return known ? constant(...known, span) : null;
}

/** `size()`, `empty()`, `top()`, `at(i)` and their kin. Null for any other call. */
function accessor(c: Checker, { callee, operands, span }: ExpressionOf<"call">): Typed | null {
  if (callee.kind !== "member") return null;
  const operand = expression(c, callee.object);
  const object = callee.isArrow ? pointee(c, asValue(c, unwrapped(operand)), span) : operand;
  const elements = elementsOf(object);
  const name = callee.name.text;
  if (!elements || operands.length !== Number(name === "at")) return null;
  const count = countOf(object, elements);
  const [zero, one] = [0n, 1n].map((value) => constant(value, INT, span));
  if (name === "size" || name === "length") return cast(count, SIZE, span);
  if (name === "empty") return cast(binaryOperation(c, "==", count, zero, span), TRUTH, span);
  if (name === "at" && elements.role === "map")
    return mapped(c, object, elements, operands[0], span);
  if (elements.offsetInNode) return null;
  const at = (index: Typed): Typed => element(c, object, elements, index, span);
  if (name === "at") return at(asInteger(c, expression(c, operands[0])));
  if (name === "front" || (name === "top" && elements.role === "heap")) return at(zero);
  return name === "back" || name === "top" ? at(binaryOperation(c, "-", count, one, span)) : null;
}

/** Unlike the program's `[]`, it adds no entry. */
function mapped(
  c: Checker,
  map: Typed,
  { type }: Elements,
  written: Expression,
  span: Span,
): Typed {
  const [first, second] = (type.kind === "struct" && type.record.members) || [];
  const isText = first.type.kind === "struct" && first.type.record.elements?.role === "text";
  const key =
    isText && written.kind === "string"
      ? written.bytes.subarray(0, -1)
      : assigned(asValue(c, expression(c, written)), first.type, c.findings);
  return memberOf({ kind: "entry", type, map, key, span }, second, span);
}

function element(c: Checker, object: Typed, elements: Elements, given: Typed, span: Span): Typed {
  const { type, count: fixed, itemsOffset, chunks } = elements;
  const number = (value: number): Typed => constant(BigInt(value), INT, span);
  const operate = (operator: "+" | "/" | "%" | "<" | ">=", left: Typed, right: Typed): Typed =>
    binaryOperation(c, operator, left, right, span);
  const within = (pointer: Typed, element: CType, index: Typed, length: Typed): Typed => {
    const varying = { length, stride: number(sizeOf(element)) };
    const array = pointee(c, pointer, span);
    return { kind: "element", type: element, array, index, length: 0, varying, span };
  };

  const index = cast(given, LONG, span);
  if (fixed !== undefined) {
    const array: CType = { kind: "array", element: type, length: fixed };
    return subscripted(c, field(object, array, itemsOffset), index, span);
  }
  const count = countOf(object, elements);
  if (!chunks) return within(field(object, pointerTo(type), itemsOffset), type, index, count);
  const isInside = logical("&&", operate(">=", index, number(0)), operate("<", index, count), span);
  const slot = operate("+", field(object, INT, chunks.firstOffset), index);
  const length = number(chunks.length);
  const items = field(object, pointerTo(pointerTo(type)), itemsOffset);
  // An index outside the elements asks for a chunk that is outside the list of them.
  const which = choice(c, isInside, operate("/", slot, length), number(-1), span);
  const chunk = within(items, pointerTo(type), which, operate("+", which, number(1)));
  return within(chunk, type, operate("%", slot, length), length);
}
