// The expressions that C11 and GNU add to C99.
import { textOf } from "../../lex/source-text";
import type { Expression, ExpressionOf } from "../../parse/syntax";
import { sizeOf, type CType } from "../../program/types";
import { comma, variableNode } from "../build";
import type { Checker } from "../checker";
import { namedType } from "../declarations/declarators";
import { scoped, statements, step } from "../statements";
import { newLocal, NOTHING, sequence, type Action, type Typed } from "../tree";
import { isCompatible, isConst, isScalar, VOID } from "../type-rules";
import { asEffect, decayed } from "./conversions";
import { expression } from "./expressions";

/** The association that a `_Generic` chooses. */
export function selection(
  c: Checker,
  { subject, associations }: ExpressionOf<"generic">,
): Expression {
  const { isEvaluated } = c;
  c.isEvaluated = false;
  const given = decayed(c, expression(c, subject));
  c.isEvaluated = isEvaluated;
  const chosen =
    associations.find(({ type }) => type && isAssociated(namedType(c, type), given.type)) ??
    associations.find(({ type }) => !type);
  if (!chosen) throw c.refuse("no-association", given);
  return chosen.value;
}

/** `char *` and `const char *` are two choices. */
function isAssociated(listed: CType, given: CType): boolean {
  const isAlike = (a: CType, b: CType): boolean =>
    a.kind !== "pointer" ||
    b.kind !== "pointer" ||
    (isConst(a.target) === isConst(b.target) && isAlike(a.target, b.target));
  return !isConst(listed) && isCompatible(listed, given) && isAlike(listed, given);
}

/** `({ … })`, whose value is that of its last statement. */
export function statementExpression(
  c: Checker,
  { block, span }: ExpressionOf<"statements">,
): Typed {
  const { routine } = c;
  if (!routine) throw c.findings.refuse("not-constant", span, { text: textOf(span) });
  const { items, closing } = block;
  const last = items.at(-1);
  let result: Typed | undefined;
  const action = scoped(c, routine, closing.span, () => {
    if (last?.kind !== "expression") return statements(c, routine, items);
    const before = statements(c, routine, items.slice(0, -1));
    const value = decayed(c, expression(c, last.expression));
    if (value.type.kind === "void")
      return sequence(before, step(c, last.span), { kind: "evaluate", value: asEffect(c, value) });
    if (c.dialect && !isScalar(value.type)) throw c.refuse("statement-expression", value);
    const variable = newLocal(null, value.type, span);
    routine.locals.push(variable);
    result = variableNode(variable, span);
    const parts = [{ offset: 0, size: sizeOf(value.type), value, member: null }];
    return sequence(before, step(c, last.span), { kind: "initialise", variable, span, parts });
  });
  // A macro such as MAX is a part of the statement that uses it, and no steps of its own.
  const isBrief =
    !textOf(span).startsWith("(") &&
    items.every(({ kind }) => kind === "declaration" || kind === "expression");
  const made: Typed = {
    kind: "statements",
    type: VOID,
    action: isBrief ? withoutSteps(action) : action,
    span,
  };
  return result ? comma(made, result, span) : made;
}

function withoutSteps(action: Action): Action {
  if (action.kind === "sequence") return sequence(...action.actions.map(withoutSteps));
  return action.kind === "step" ? NOTHING : action;
}
