// g++ works out `constexpr` calls and objects as it compiles, and we only as the program runs.
import { variableNode } from "../../../check/build";
import { numberOf } from "../../../check/expressions/constants";
import type { Variable } from "../../../check/tree";
import { textOf, type Span } from "../../../lex/source-text";
import type { InitDeclarator, Specifiers } from "../../../parse/syntax";
import type { CppChecker } from "../checker";

const CONSTEXPR_IN_STD: ReadonlySet<string> = new Set(["min", "max"]);

/** The variables that are constants to g++ alone. */
const uncomputed = new WeakSet<Variable>();

/** Call it once the variable is declared. */
export function noteConstexpr(
  c: CppChecker,
  { isConst, isConstexpr }: Specifiers,
  { declarator: { name }, initialiser }: InitDeclarator,
): void {
  const meaning = isConst ? c.scope.findHere(name.text) : undefined;
  if (meaning?.kind !== "variable" || !initialiser) return;
  const { variable } = meaning;
  if (numberOf(variableNode(variable, name)) !== null) return;
  if (isConstexpr || needsConstexpr(c, initialiser.span)) uncomputed.add(variable);
}

/** Whether the text names one. It only chooses the words of a refusal, so names are enough. */
export function needsConstexpr(c: CppChecker, span: Span): boolean {
  return (textOf(span).match(/[A-Za-z_]\w*/g) ?? []).some((name) => {
    const meaning = c.scope.find(name);
    if (meaning?.kind === "variable") return uncomputed.has(meaning.variable);
    if (meaning?.kind !== "overloads") return !meaning && CONSTEXPR_IN_STD.has(name);
    return meaning.callables.some(({ heading }) => heading?.specifiers.isConstexpr);
  });
}
