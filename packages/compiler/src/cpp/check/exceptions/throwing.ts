// `throw`. As under g++, an exception that nothing will catch ends the run before anything unwinds.
import { CHAR } from "../../../arithmetic/integers";
import { cast, comma, constant, truth, variableNode } from "../../../check/build";
import { pointee, stringLiteral } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import { expression } from "../../../check/expressions/expressions";
import { newLocal, type Typed } from "../../../check/tree";
import { pointerTo, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { ExpressionOf } from "../../../parse/syntax";
import { typeName } from "../../../program/type-name";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { addressOfFunction } from "../classes/tables";
import { invoke } from "../expressions/invocation";
import { machineCall, sizeConstant } from "../expressions/machine-calls";
import { initialiser } from "../objects/construction";
import { assign, inTurn, keeping, noEffect, when } from "../objects/effects";
import { lastUse, localNamed } from "../objects/moves";
import { requireValue } from "../overloading/function-values";
import { resolve } from "../overloading/overloads";
import { classOf, isSame, isTrivial, valueType } from "../types";

export function unwinding(span: Span): Typed {
  return { kind: "unwind", type: VOID, span };
}

export function throwExpression(c: CppChecker, { operand, span }: ExpressionOf<"throw">): Typed {
  const { hasHandlers, tables } = c.shared;
  const leave = hasHandlers ? unwinding(span) : cast(noEffect(span), VOID, span);
  if (!operand) return comma(machineCall(c, "__rethrow", [], span), leave, span);
  const given = expression(c, operand);
  requireValue(c, given);
  const type = valueType(given.type);
  // A handler may still use what was declared before its `try`.
  const local = localNamed(given);
  const isEnding = local && c.routine?.locals.includes(local, c.frame?.localsBeforeTry);
  const make = initialiser(c, type, isEnding ? lastUse(c, given, type) : given, span);
  const room = machineCall(c, "__new_exception", [sizeConstant(type, span)], span);
  return keeping(cast(room, pointerTo(type), span), (pointer) => {
    const object = pointee(c, pointer, operand.span);
    const name = asValue(
      c,
      stringLiteral(c, span.source.codec.encode(`${typeName(type)}\0`), span),
    );
    const giveUp = machineCall(c, "__uncaught", [name, messageOf(c, object)], span);
    if (!hasHandlers) return inTurn([make(object), giveUp, leave], span);
    const destructor = isTrivial(type, "destroy") ? null : classOf(type)?.destructor;
    const destroy = destructor ? addressOfFunction(c, destructor, span) : nothing(span);
    const launch = machineCall(
      c,
      "__throw",
      [pointer, tables.basesOf(c, type, span), destroy, name],
      span,
    );
    return inTurn([make(object), when(isAwaited(c, type, span), launch, giveUp), leave], span);
  });
}

/** Whether a `try` that is open now would catch an object of the type. */
export function isAwaited(c: CppChecker, type: CType, span: Span): Typed {
  return truth(machineCall(c, "__is_awaited", [c.shared.tables.basesOf(c, type, span)], span));
}

function nothing(span: Span): Typed {
  return constant(0n, pointerTo(VOID), span);
}

/** The text that the finding quotes: a standard exception's `what()`, or a string that was thrown. */
function messageOf(c: CppChecker, object: Typed): Typed {
  const { type, span } = object;
  if (type.kind === "pointer" && isSame(type.target, CHAR)) return object;
  const names = classOf(type)?.names;
  const method = names?.get(names.has("__exception") ? "what" : names.has("__text") ? "c_str" : "");
  const callables = method?.kind === "overloads" ? method.callables : [];
  const chosen = resolve(
    c,
    callables.map((callable) => ({ callable, object, given: [] })),
    span,
  );
  const text = chosen?.callable.access === "public" ? invoke(c, chosen, span) : null;
  return text?.type.kind === "pointer" ? text : nothing(span);
}

/** Has the effect, and frees the block if an exception leaves it. */
export function freeingOnUnwind(
  c: CppChecker,
  pointer: Typed,
  release: string,
  effect: Typed,
): Typed {
  if (!c.shared.hasHandlers) return effect;
  const { type, span } = pointer;
  const variable = newLocal(null, type, span);
  const pending = variableNode(variable, span);
  const destroy = when(truth(pending), machineCall(c, release, [pending], span));
  const guard: Typed = {
    kind: "temporary",
    type,
    variable,
    construct: assign(pending, pointer),
    destroy,
    span,
  };
  return inTurn([guard, effect, assign(pending, constant(0n, type, span))], span);
}
