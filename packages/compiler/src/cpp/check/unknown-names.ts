// Gives the likeliest reason why a name means nothing.
import { noSuchMember } from "../../check/declarations/members";
import { SKIP } from "../../finding";
import { LIBRARY } from "../../headers/library";
import { explainUnknownName } from "../../headers/missing";
import type { Span } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import { nearMatch, reportUnknown } from "../../near-match";
import { typeName } from "../../program/type-name";
import { explainLibraryName } from "../boundary";
import { HEADER_OF_STD_NAME } from "../library/names";
import { namesIn } from "../parse/declared-names";
import type { CppChecker } from "./checker";
import type { ClassInfo } from "./entities";
import { lookUp } from "./names";

/** What one container calls a method that another has under the first name. */
const OTHER_WORDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["top", ["front", "back"]],
  ["front", ["top"]],
  ["length", ["size"]],
  ["push", ["push_back"]],
  ["pop", ["pop_back"]],
  ["push_back", ["push"]],
  ["pop_back", ["pop"]],
]);

/** `isStd` is set where `std::` stands before the name. */
export function unknownName(c: CppChecker, name: string, span: Span, isStd = false): Error {
  if (name === "this") return c.findings.refuse("needs-object", span, { name });
  if (isStd || !explainOwnName(c, name, span)) explainOtherName(c, name, span, isStd);
  if (!isStd) c.scope.silence(name);
  return SKIP;
}

/** Whether the program has the name, but out of reach from here. */
function explainOwnName(c: CppChecker, name: string, span: Span): boolean {
  const { callable } = c.frame ?? {};
  const classes = callable && !callable.owner ? [...c.shared.classes.values()].flat() : [];
  const owner = classes.find(({ names }) => names.has(name) && names.has(callable?.name ?? ""));
  if (callable && owner) {
    c.findings.error("missing-class-name", callable.span, {
      type: owner.name,
      name: callable.name,
    });
    return true;
  }
  const isLater = isDeclaredInFile(c, name);
  if (isLater) c.findings.error("declared-later", span, { name });
  return isLater;
}

export function isDeclaredInFile(c: CppChecker, name: string): boolean {
  return c.environment.unit.tree.some(
    (node) => node.kind !== "namespace" && namesIn(node).includes(name),
  );
}

function explainOtherName(c: CppChecker, name: string, span: Span, isStd: boolean): void {
  const { std } = c.environment.unit;
  const known = explainLibraryName(name, isStd, std !== null);
  // `map[0][0]` and `size - 1` mean a variable that was never declared, whatever `std` has.
  const isVariable =
    !isStd &&
    (known?.problem.startsWith("unsupported") || lookUp(c, name)) &&
    !isCalledOrScope(span);
  if (known && !isVariable) return c.findings.error(known.problem, span, known.details);
  if (explainUnknownName(name, span, c.findings)) return;
  const names = c.scope.names();
  reportUnknown(c.findings, "undeclared", name, span, [
    ...names.filter((one) => !LIBRARY.has(one)),
    ...(std ? HEADER_OF_STD_NAME.keys() : []),
    ...names,
    ...(isCalledOrScope(span) ? LIBRARY.keys() : []),
    "true",
    "false",
    ...c.unit.macros.names(),
  ]);
}

function isCalledOrScope({ source, end }: Span): boolean {
  return /^\s*(?:\(|::|<<|>>)/.test(source.text.slice(end, end + 8));
}

export function unknownMember(c: CppChecker, { type, names }: ClassInfo, name: Token): Error {
  if (type.record.isOpaque) {
    const details = { type: typeName(type), name: name.text };
    const near = OTHER_WORDS.get(name.text)?.find((word) => names.has(word));
    if (near) return c.findings.refuse("misspelt-member", name, { ...details, near });
    if (nearMatch(name.text, names.keys()) === null)
      return c.findings.refuse("unsupported-method", name, details);
  }
  return noSuchMember(c, type, name.text, name, names.keys());
}
