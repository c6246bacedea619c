// Which expressions may be moved from, and which classes can be.
import { constant } from "../../../check/build";
import { referent } from "../../../check/expressions/access";
import type { Typed } from "../../../check/tree";
import { constOf, innermostElement, isReference, referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Local } from "../../../program/program";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable, ClassInfo } from "../entities";
import { isNoexcept, signatureOf } from "../functions/signatures";
import type { Argument } from "../overloading/arguments";
import { match } from "../overloading/conversions";
import { resolve } from "../overloading/overloads";
import { baseOffset, classOf, isSame, isTrivial, travelsByAddress, unqualified } from "../types";
import { constructors } from "./construction";
import { lvalueOf, referenceOf } from "./lifetimes";

/** Whether it has a place, and is about to give up its value: `move(x)`, or a part of that. */
export function isExpiring(node: Typed): boolean {
  if (node.kind === "member") return isExpiring(node.object);
  if (node.kind === "element") return isExpiring(node.array);
  if (node.kind !== "pointee") return false;
  // A reference that has a name is an lvalue, whatever its type.
  const { type, kind } = node.pointer;
  return isRvalueReference(type) && kind !== "variable" && kind !== "member";
}

export function isRvalue(c: CppChecker, node: Typed): boolean {
  return isExpiring(node) || !lvalueOf(c, node);
}

export function isRvalueReference(type: CType): boolean {
  return isReference(type) && type.isRvalue === true;
}

/** The lvalue as `move` gives it. */
export function expiring(c: CppChecker, object: Typed): Typed {
  return referent(referenceOf(c, object, referenceTo(object.type, true)));
}

/** A parameter as it is handed on: moved, unless it names the caller's own lvalue. */
export function forwarded(c: CppChecker, parameter: Typed): Typed {
  const { type } = parameter;
  const object = referent(parameter);
  const isOwn = isReference(type) ? type.isRvalue : travelsByAddress(object.type);
  return isOwn ? expiring(c, object) : object;
}

/** The local object that the expression names. What a lambda has captured is not its own. */
export function localNamed(node: Typed): Local | null {
  const isStored =
    node.kind === "pointee" &&
    node.pointer.type.kind === "pointer" &&
    node.pointer.type.implicit === "storage";
  const named = isStored ? node.pointer : node;
  if (named.kind !== "variable" || named.variable.storage !== "local") return null;
  return "captures" in named.variable ? null : named.variable;
}

/** A local object that `return` or `throw` names is moved, unless it is cut down to its base. */
export function lastUse(c: CppChecker, given: Argument, type: CType): Argument {
  if (given.kind === "braces" || !travelsByAddress(given.type) || isReference(type)) return given;
  const isSliced = !isSame(given.type, type) && baseOffset(given.type, type) !== null;
  if (isSliced || !localNamed(given)) return given;
  const moved = expiring(c, given);
  return match(c, moved, type) ? moved : given;
}

/** The constructor that makes an object of the class from a reference of this type. */
function constructorFrom(c: CppChecker, info: ClassInfo, from: CType, span: Span): Callable | null {
  const given = [referent(constant(0n, from, span))];
  const chosen = resolve(c, constructors(info, given, true), span, { mayConstruct: false });
  return chosen && !chosen.callable.isDeleted ? chosen.callable : null;
}

/** Whether a growing `vector` moves such elements: it copies those whose move might throw. */
export function movesSafely(c: CppChecker, type: CType, span: Span): boolean {
  const info = classOf(type);
  if (!info || !constructorFrom(c, info, referenceTo(constOf(type)), span)) return true;
  return movesWithoutThrow(c, type, span);
}

function movesWithoutThrow(c: CppChecker, type: CType, span: Span): boolean {
  const info = classOf(innermostElement(type));
  if (!info || isTrivial(type, "copy")) return true;
  const callable = constructorFrom(c, info, referenceTo(unqualified(info.type), true), span);
  if (!callable || isNoexcept(callable)) return callable !== null;
  const isMove = signatureOf(c, callable).parameters?.some(isRvalueReference) === true;
  if (!callable.special) return isMove && callable.span.source.isSystem;
  return isMove && info.parts.every(({ member }) => movesWithoutThrow(c, member.type, span));
}
