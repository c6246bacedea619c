// Local variables, which end with their block.
import { variableNode } from "../../../check/build";
import { declareLocal } from "../../../check/declarations/objects";
import { referent } from "../../../check/expressions/access";
import { noteConstant } from "../../../check/expressions/constants";
import type { Routine } from "../../../check/routine";
import { evaluation, newLocal, sequence, type Action, type Typed } from "../../../check/tree";
import { isScalar, storageOf } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import type { CppChecker } from "../checker";
import { isObservable } from "../classes/special-members";
import { settleResult } from "../functions/returns";
import { assign } from "../objects/effects";
import { extended, type Keep } from "../objects/extension";
import { destruction } from "../objects/lifetimes";
import { hasAuto, isSame, isTrivial, travelsByAddress, unqualified } from "../types";
import type { Planned } from "./variables";

export interface Declared {
  readonly action: Action;
  /** The object, which for a reference is the one that it names. */
  readonly object: Typed;
}

/** `name` is null for a variable of the compiler's own. */
export function declareObject(
  c: CppChecker,
  routine: Routine,
  { type, maker }: Planned,
  name: Token | null,
  span: Span,
): Declared {
  const { frame } = c;
  const guarded = routine.guard();
  const isReturned = frame && name === frame.returnedName && name && travelsByAddress(type);
  if (isReturned && frame.result.kind === "void" && hasAuto(frame.result))
    settleResult(frame, unqualified(type));
  if (isReturned && isSame(type, frame.result)) {
    const pointer = variableNode(declareLocal(c, routine, storageOf(type), name).variable, span);
    const object = referent(pointer);
    frame.isResultMade = true;
    const start = assign(pointer, variableNode(frame.resultPointer, span));
    const action = guarded(sequence(evaluation(start), evaluation(maker()(object))));
    routine.onUnwinding((at) => destruction(c, object, at));
    return { object, action };
  }

  const variable = name
    ? declareLocal(c, routine, type, name).variable
    : newLocal(null, type, span);
  if (!name) routine.locals.push(variable);
  const target = variableNode(variable, span);
  const keep: Keep = (temporary) => {
    const construct = extended(temporary.construct, keep);
    endOnLeaving(c, routine, variableNode(temporary.variable, temporary.span));
    return { ...temporary, construct, destroy: null };
  };
  const made = extended(maker()(target), keep);
  if (made.kind === "assign") noteConstant(variable, made.value);
  endOnLeaving(c, routine, target);
  const action = isScalar(type)
    ? evaluation(made)
    : sequence({ kind: "forget", variable }, evaluation(made));
  return { action: guarded(action), object: referent(target) };
}

export function endOnLeaving(c: CppChecker, routine: Routine, object: Typed): void {
  if (isTrivial(object.type, "destroy")) return;
  // The last step should still show the containers of `main`, and nobody can tell that they stay.
  const isLast = routine.name === "main" && c.scope.enclosing.length === 1;
  if (!isLast || isObservable(c, object.type, object.span, { andElements: true }))
    routine.onLeaving((at) => destruction(c, object, at));
}
