// Makes and ends objects: temporaries, the elements of arrays, and the calls of destructors.
import { INT, LONG } from "../../arithmetic/integers";
import { arithmetic, comma, comparison, constant, convert, variableNode } from "../../check/build";
import { addressOf } from "../../check/conversions";
import { isLvalue, newLocal, type Typed, type Unfinished } from "../../check/tree";
import { referenceTo, VOID } from "../../check/type-rules";
import { isVarying, lengthValue, sizeValue } from "../../check/varying";
import type { Span } from "../../lex/source-text";
import type { ArrayType, CType } from "../../program/types";
import { invoke } from "./calls";
import type { CppChecker } from "./checker";
import { classOf, isSame, isTrivial, unqualified } from "./types";

/** Gives the effect that makes an object at the target, which it may evaluate more than once. */
export type Make = (target: Typed) => Typed;

const makers = new WeakMap<Typed, Make>();

export function noEffect(span: Span): Typed {
  return constant(0n, INT, span);
}

/** The effects in order, as a tree that stays shallow however many they are. */
export function inTurn(effects: readonly Typed[], span: Span): Typed {
  if (effects.length <= 1) return effects.at(0) ?? noEffect(span);
  const half = effects.length >> 1;
  return comma(inTurn(effects.slice(0, half), span), inTurn(effects.slice(half), span), span);
}

export function when(test: Typed, whenTrue: Typed, whenFalse = noEffect(test.span)): Typed {
  return { kind: "conditional", type: VOID, test, whenTrue, whenFalse, span: test.span };
}

/** Stores the bytes, even in what is const. */
export function assign(target: Typed, value: Typed): Typed {
  return { kind: "assign", type: target.type, target, value, span: value.span };
}

/** A new object that nothing names. It is a temporary, unless it is `stored` and so made in place. */
export function fresh(c: CppChecker, type: CType, span: Span, make: Make): Typed {
  const variable = newLocal(null, unqualified(type), span);
  const target = variableNode(variable, span);
  const construct = make(target);
  const destroy = isTrivial(type, "destroy") ? null : destruction(c, target, span);
  const node: Typed = { kind: "temporary", type, variable, construct, destroy, span };
  makers.set(node, make);
  return node;
}

export function isFresh(node: Typed): boolean {
  return makers.has(node);
}

/** The same new object, under the name that findings should call it by. */
export function renamed(node: Typed, name: Span): Typed {
  const make = makers.get(node);
  return make && node.kind === "temporary"
    ? { ...node, construct: make(variableNode(node.variable, name)) }
    : node;
}

/** Initialises the target with a value that is converted to its type already. */
export function stored(target: Typed, value: Typed): Typed {
  return makers.get(value)?.(target) ?? assign(target, value);
}

/** Evaluates a scalar once, for work that mentions it many times. */
export function keeping(value: Typed, work: (kept: Typed) => Typed): Typed {
  const { type, span } = value;
  const variable = newLocal(null, type, span);
  const kept = variableNode(variable, span);
  return comma(
    { kind: "temporary", type, variable, construct: assign(kept, value), destroy: null, span },
    work(kept),
    span,
  );
}

/** Evaluates the work for each index from `first` up to `count`, or else down from `count`. */
export function forEachIndex(
  first: number | "backwards",
  count: Typed,
  work: (index: Typed) => Typed,
): Typed {
  const { span } = count;
  const number = (value: number): Typed => constant(BigInt(value), LONG, span);
  const end = convert(count, LONG);
  return keeping(first === "backwards" ? end : number(first), (index) => {
    const advance = assign(
      index,
      arithmetic("+", LONG, index, number(first === "backwards" ? -1 : 1), span),
    );
    return first === "backwards"
      ? {
          kind: "repeat",
          type: VOID,
          test: comparison(">", index, number(0), span),
          body: comma(advance, work(index), span),
          span,
        }
      : {
          kind: "repeat",
          type: VOID,
          test: comparison("<", index, end, span),
          body: comma(work(index), advance, span),
          span,
        };
  });
}

export function lengthOf(type: ArrayType, span: Span): Typed {
  return convert(lengthValue(type, span), LONG);
}

export function elementOf(array: Typed, type: ArrayType, index: Typed): Typed {
  const { span } = array;
  const { element, length } = type;
  const varying = isVarying(type)
    ? { length: lengthValue(type, span), stride: convert(sizeValue(element, span), INT) }
    : undefined;
  return { kind: "element", type: element, array, index, length: length ?? 0, varying, span };
}

/** `at` is where the object ends, and its own span says what to call it. */
export function destruction(c: CppChecker, object: Typed, at: Span): Typed {
  const { type } = object;
  if (isTrivial(type, "destroy")) return noEffect(at);
  if (type.kind === "array")
    return forEachIndex("backwards", lengthOf(type, at), (index) =>
      destruction(c, elementOf(object, type, index), at),
    );
  const callable = classOf(type)?.destructor;
  return callable
    ? invoke(c, { callable, object, matches: [], isAmbiguous: false }, at)
    : noEffect(at);
}

export function referenceOf(
  c: CppChecker,
  object: Typed,
  type: CType = referenceTo(object.type),
): Typed {
  const pointer: Unfinished<Typed> = addressOf(c, object, object.type, object.span);
  pointer.type = type;
  return pointer;
}

/** The expression as something that a reference can name. C++ has more of these than C. */
export function lvalueOf(c: CppChecker, node: Typed): Typed | null {
  const { type, span } = node;
  const through = (pointer: Typed): Typed => ({ kind: "pointee", type, pointer, span });
  if (isLvalue(node)) return node;
  switch (node.kind) {
    case "assign":
      return through(referenceOf(c, node));
    case "update":
      return node.isPostfix || node.target.kind !== "variable"
        ? null
        : through(comma(node, referenceOf(c, node.target), span));
    case "comma": {
      const right = lvalueOf(c, node.right);
      return right && through(comma(node.left, referenceOf(c, right), span));
    }
    case "conditional": {
      const [yes, no] = [node.whenTrue, node.whenFalse].map((arm) =>
        isSame(arm.type, type) ? lvalueOf(c, arm) : null,
      );
      return (
        yes &&
        no &&
        through({
          ...node,
          type: referenceTo(type),
          whenTrue: referenceOf(c, yes),
          whenFalse: referenceOf(c, no),
        })
      );
    }
    default:
      return null;
  }
}

/** Takes the temporary that a reference is bound to out of its statement. Gives it, to be ended later. */
export function extended(node: Typed): { node: Typed; object: Typed | null } {
  if (node.kind === "temporary")
    return { node: { ...node, destroy: null }, object: variableNode(node.variable, node.span) };
  if (node.kind === "address") {
    const inner = extended(node.operand);
    return { ...inner, node: { ...node, operand: inner.node } };
  }
  if (node.kind !== "member") return { node, object: null };
  const inner = extended(node.object);
  return { ...inner, node: { ...node, object: inner.node } };
}
