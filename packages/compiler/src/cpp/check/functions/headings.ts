// What g++ demands of a function's heading, beyond its types.
import type { Span } from "../../../lex/source-text";
import type { CppChecker } from "../checker";
import type { Callable, Heading } from "../entities";
import { parametersOf } from "./signatures";

export function requireSoundHeading(
  c: CppChecker,
  callable: Callable,
  { specifiers, declarator }: Heading,
  span: Span,
): void {
  const { name, role, fallbacks } = callable;
  const hasResult = specifiers.named !== null || specifiers.words.length > 0;
  if ((role === "constructor" || role === "destructor") && hasResult)
    c.findings.error("constructor-result", specifiers.span, { name });

  const isOperator =
    declarator.name?.kind === "keyword" && name.startsWith("operator") && name !== "operator()";
  if (isOperator && role === "method" && parametersOf(declarator).length > 1)
    c.findings.error("operator-operands", span, { name });

  const first = fallbacks.findIndex(Boolean);
  if (first >= 0 && !fallbacks.slice(first).every(Boolean))
    c.findings.error("default-not-last", span, { name });
}
