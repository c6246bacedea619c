// `try` and `catch`.
import { BOOL, LONG } from "../../../arithmetic/integers";
import { cast, constant, convert, variableNode } from "../../../check/build";
import { parameterType } from "../../../check/declarations/declarators";
import { pointee } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import type { Routine } from "../../../check/routine";
import { jump, label, scoped, statements, step } from "../../../check/statements";
import {
  evaluation,
  newLocal,
  NOTHING,
  sequence,
  type Action,
  type Typed,
} from "../../../check/tree";
import { isReference, pointerTo, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Block, StatementOf } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { Handler } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { staticWords } from "../classes/tables";
import { machineCall } from "../expressions/machine-calls";
import { assign } from "../objects/effects";
import { unqualified } from "../types";
import { declareObject } from "../variables/locals";
import { planGiven } from "../variables/variables";
import { unwinding } from "./throwing";

/** Stands for `catch (...)` among the numbers of types. */
const ANY = -1n;

function local(routine: Routine, type: CType, span: Span): Typed {
  const variable = newLocal(null, type, span);
  routine.locals.push(variable);
  return variableNode(variable, span);
}

function contents(c: CppChecker, routine: Routine, { items }: Block): Action {
  const { frame } = c;
  const outer = frame?.localsBeforeTry;
  if (frame) frame.localsBeforeTry = routine.locals.length;
  const action = statements(c, routine, items);
  if (frame) frame.localsBeforeTry = outer;
  return action;
}

export function tryStatement(
  c: CppChecker,
  routine: Routine,
  { body, handlers }: StatementOf<"try">,
): Action {
  const [handler, end] = [Symbol(), Symbol()];
  // This code is placed at the heading, which is passed already, so that no line stops for it.
  const span = c.frame?.callable.span ?? body.span;
  const types = handlers.map(({ parameter }) => parameter && parameterType(c, parameter));
  const numbers = types.map((type) =>
    type
      ? c.shared.tables.numberOf(isReference(type) ? type.target : type, span)
      : constant(ANY, LONG, span),
  );
  // The runtime links the open `try` blocks, so that a `throw` knows at once whether it is awaited.
  const link = local(routine, { kind: "array", element: pointerTo(VOID), length: 2 }, span);
  const awaited = staticWords(c, [...numbers, constant(0n, LONG, span)], span);
  const tried = scoped(c, routine, body.closing.span, () => {
    const enter = machineCall(c, "__enter_try", [asValue(c, link), awaited], span);
    routine.onLeaving(() => machineCall(c, "__leave_try", [], span), { handler });
    return sequence(evaluation(enter), contents(c, routine, body));
  });
  const arms = handlers.map((one, i) => {
    const next = Symbol();
    const object = local(routine, pointerTo(VOID), span);
    return sequence(
      evaluation(assign(object, machineCall(c, "__caught_as", [numbers[i]], span))),
      { kind: "branch", value: convert(object, BOOL), when: false, target: next },
      scoped(c, routine, one.body.closing.span, () => handling(c, routine, one, types[i], object)),
      jump(end),
      label(next),
    );
  });
  return sequence(
    tried,
    jump(end),
    label(handler),
    ...arms,
    evaluation(unwinding(span)),
    label(end),
  );
}

function handling(
  c: CppChecker,
  routine: Routine,
  { parameter, header, body }: Handler,
  type: CType | null,
  object: Typed,
): Action {
  const earlier = local(routine, pointerTo(VOID), header);
  const begin = assign(earlier, machineCall(c, "__begin_catch", [], header));
  routine.onLeaving((at) => machineCall(c, "__end_catch", [earlier], at));
  let receive = NOTHING;
  if (type) {
    const name = parameter?.declarator.name ?? null;
    const target = unqualified(isReference(type) ? type.target : type);
    const caught = pointee(c, cast(object, pointerTo(target), header), name ?? header);
    receive = declareObject(
      c,
      routine,
      planGiven(c, type, caught, header),
      name,
      name ?? header,
    ).action;
  }
  return sequence(step(c, header), evaluation(begin), receive, contents(c, routine, body));
}
