// What the library may ask the compiler about the type that a pointer points to.
import { INT } from "../../../arithmetic/integers";
import { isNumber } from "../../../arithmetic/scalars";
import { constant, isBool, variableNode } from "../../../check/build";
import { referent } from "../../../check/expressions/access";
import { unevaluated } from "../../../check/expressions/expressions";
import { newLocal, type Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { Expression, ExpressionOf } from "../../../parse/syntax";
import type { ProblemCode } from "../../../problems";
import { typeName } from "../../../program/type-name";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { isObservable } from "../classes/special-members";
import { isAwaited } from "../exceptions/throwing";
import { expiring, isRvalueReference, movesSafely } from "../objects/moves";
import { match } from "../overloading/conversions";
import { BOOLEAN, enumerationOf, isSame, travelsByAddress, unqualified, valueType } from "../types";

type Question = (c: CppChecker, type: CType, span: Span) => boolean | Typed;

/** The library's way to tell the user of a mistake in their own terms. */
const refusing =
  (problem: ProblemCode): Question =>
  (c, type, span) => {
    throw c.findings.refuse(problem, span, { type: typeName(unqualified(type)) });
  };

/** For a function's type: which of the later parameters the first one fits, as `choose` sees it. */
const amongParameters =
  (
    choose: (c: CppChecker, first: CType, others: readonly CType[], span: Span) => number,
  ): Question =>
  (c, type, span) => {
    const [first, ...others] = (type.kind === "function" && type.parameters) || [];
    const index = choose(c, first, others, span);
    if (index >= 0) return constant(BigInt(index), INT, span);
    const sought = first.kind === "pointer" ? first.target : first;
    throw c.findings.refuse("no-alternative", span, { type: typeName(valueType(sought)) });
  };

/** As in braces, a conversion that may lose something does not count. */
function bestFit(c: CppChecker, source: CType, types: readonly CType[], span: Span): number {
  const given = referent(variableNode(newLocal(null, source, span), span));
  const value = isRvalueReference(source) ? expiring(c, given) : given;
  const ranks = types.map((type) =>
    narrows(valueType(given.type), type) ? Infinity : (match(c, value, type)?.rank ?? Infinity),
  );
  const best = Math.min(...ranks);
  return best < Infinity && ranks.indexOf(best) === ranks.lastIndexOf(best)
    ? ranks.indexOf(best)
    : -1;
}

function narrows(from: CType, to: CType): boolean {
  if (isBool(to)) return !isBool(from);
  if (!isNumber(from) || !isNumber(to) || isBool(from)) return false;
  if (from.kind !== "integer" || to.kind !== "integer")
    return from.kind !== to.kind || from.size > to.size;
  return from.signed === to.signed ? from.size > to.size : from.signed || from.size >= to.size;
}

const QUESTIONS: ReadonlyMap<string, Question> = new Map(
  Object.entries<Question>({
    __is_trivial: (_, type) => !travelsByAddress(type),
    __is_relocatable: (c, type, span) => !isObservable(c, type, span, { andElements: false }),
    __moves_safely: (c, type, span) => movesSafely(c, type, span),
    __is_integer: (_, type) => type.kind === "integer" && !enumerationOf(type),
    __is_class: (_, type) => type.kind === "struct",
    __refuse_hash: refusing("no-hash"),
    __refuse_index: refusing("no-such-element"),
    __refuse_jump: refusing("cannot-jump"),
    __best_fit: amongParameters(bestFit),
    __index_among: amongParameters((_, first, others) =>
      others.findIndex((one) => isSame(one, first)),
    ),
    __has_handlers: (c) => c.shared.hasHandlers,
    __would_catch: (c, type, span) => isAwaited(c, type, span),
    __is_float: (_, type) => type.kind === "float",
  }),
);

/** Null unless the call is such a question. */
export function answerTo(
  c: CppChecker,
  callee: ExpressionOf<"name">,
  [pointer]: readonly Expression[],
  span: Span,
): Typed | null {
  const question = callee.span.source.isSystem && QUESTIONS.get(callee.name);
  if (!question) return null;
  const { type } = unevaluated(c, pointer);
  const target = type.kind === "pointer" ? type.target : type;
  if (target.kind !== "void" && target.kind !== "function") c.requireComplete(target, span);
  const answer = question(c, target, span);
  return typeof answer === "boolean" ? constant(BigInt(answer), BOOLEAN, span) : answer;
}
