// Makes and ends temporaries, and gives references to objects.
import { comma, variableNode } from "../../../check/build";
import { addressOf } from "../../../check/expressions/conversions";
import { bitsOf, isLvalue, newLocal, type Typed, type Unfinished } from "../../../check/tree";
import { referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { invoke } from "../expressions/invocation";
import { classOf, isSame, isTrivial, unqualified } from "../types";
import { assign, elementOf, forEachIndex, keeping, lengthOf, noEffect } from "./effects";

/** Gives the effect that makes an object at the target, which it may evaluate more than once. */
export type Make = (target: Typed) => Typed;

const makers = new WeakMap<Typed, Make>();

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
      if (node.isPostfix || bitsOf(node.target)) return null;
      if (node.target.kind === "variable")
        return through(comma(node, referenceOf(c, node.target), span));
      return through(
        keeping(referenceOf(c, node.target), (pointer) => {
          const target: Typed = { kind: "pointee", type, pointer, span: node.target.span };
          return comma({ ...node, target }, pointer, span);
        }),
      );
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

/** How to make a new object in another place. Null for any other expression. */
export function makerOf(node: Typed): Make | null {
  return makers.get(node) ?? null;
}
