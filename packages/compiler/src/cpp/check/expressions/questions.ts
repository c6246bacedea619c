// What the library may ask the compiler about the type that a pointer points to.
import { constant } from "../../../check/build";
import { unevaluated } from "../../../check/expressions/expressions";
import type { Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { Expression, ExpressionOf } from "../../../parse/syntax";
import type { ProblemCode } from "../../../problems";
import { typeName } from "../../../program/type-name";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { isObservable } from "../classes/special-members";
import { isAwaited } from "../exceptions/throwing";
import { movesSafely } from "../objects/moves";
import { BOOLEAN, enumerationOf, travelsByAddress, unqualified } from "../types";

type Question = (c: CppChecker, type: CType, span: Span) => boolean | Typed;

/** The library's way to tell the user of a mistake in their own terms. */
const refusing =
  (problem: ProblemCode): Question =>
  (c, type, span) => {
    throw c.findings.refuse(problem, span, { type: typeName(unqualified(type)) });
  };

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
  if (target.kind !== "void") c.requireComplete(target, span);
  const answer = question(c, target, span);
  return typeof answer === "boolean" ? constant(BigInt(answer), BOOLEAN, span) : answer;
}
