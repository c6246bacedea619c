// Declarations and statements that mean something here, and that g++ refuses.
import { INT } from "../../../arithmetic/integers";
import { innermostElement, isConst, isScalar } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import type { InitDeclarator, Specifiers, Statement } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable, Heading } from "../entities";
import { isConstMethod, parametersOf, signatureOf } from "../functions/signatures";
import { isSame } from "../types";
import { doubtGlobalName } from "./names";

/** Call before the heading's default arguments join the callable's. */
export function doubtHeading(
  c: CppChecker,
  callable: Callable,
  heading: Heading,
  span: Span,
): void {
  const { name, role, owner, fallbacks } = callable;
  const { specifiers, declarator } = heading;
  const parameters = parametersOf(declarator);
  if (name === "main" && !owner && !isSame(signatureOf(c, callable).result, INT))
    c.findings.tolerate("bad-main", specifiers.span);
  if (role === "destructor" && parameters.some((one) => !one.specifiers.words.includes("void")))
    c.findings.tolerate("destructor-parameter", span);
  if (role === "function" && isConstMethod(declarator))
    c.findings.tolerate("bad-storage-class", span, { keyword: "const" });
  if (declarator.owner && specifiers.storage === "static")
    c.findings.tolerate("bad-storage-class", specifiers.span, { keyword: "static" });

  // Each unit may give a function defaults of its own, and sees a header's again.
  const isSameUnit = callable.heading?.environment.unit === heading.environment.unit;
  parameters.forEach(({ fallback }, i) => {
    const earlier = fallbacks[i];
    if (
      earlier &&
      fallback &&
      (isSameUnit || declarator.owner) &&
      !isSamePlace(earlier.span, fallback.span)
    )
      c.findings.tolerate("default-twice", fallback.span);
  });
}

function isSamePlace(one: Span, other: Span): boolean {
  return one.source.name === other.source.name && one.start === other.start;
}

export function doubtVariable(
  c: CppChecker,
  type: CType,
  { storage, isInline, span }: Specifiers,
  { declarator: { name, owner }, initialiser }: InitDeclarator,
): void {
  const isMember = !c.routine && !owner && c.environment.owner !== null;
  const details = { name: name.text };
  if (owner && storage === "static")
    c.findings.tolerate("bad-storage-class", span, { keyword: "static" });
  else if (isMember && initialiser && !isInline && !(type.kind === "integer" && isConst(type)))
    c.findings.tolerate("static-member-value", name, details);
  else if (!isMember && !owner && !initialiser && storage !== "extern" && needsValue(type))
    c.findings.tolerate("missing-initialiser", name, details);

  const meaning = c.scope.findHere(name.text);
  if (meaning?.kind === "variable" && meaning.variable.storage === "local" && initialiser)
    c.routine?.initialised.add(meaning);
  if (!c.routine && !isMember && !owner) doubtGlobalName(c, name.text, name);
}

export function needsValue(type: CType): boolean {
  return isConst(type) && isScalar(innermostElement(type));
}

export function doubtStatement(c: CppChecker, node: Statement): void {
  // The parser gives a label with nothing after it an empty statement at its own position.
  if (node.kind === "labelled" && node.body.position === node.position)
    c.findings.tolerate("label-at-end", node.span);
  if (node.kind !== "for" || node.body.kind !== "block") return;
  const counters = new Set(namesDeclaredBy(node.first).map(({ text }) => text));
  for (const name of node.body.items.flatMap(namesDeclaredBy))
    if (counters.has(name.text)) c.findings.tolerate("redefinition", name, { name: name.text });
}

function namesDeclaredBy(node: Statement): Token[] {
  return node.kind === "declaration"
    ? node.declarators.map(({ declarator }) => declarator.name)
    : [];
}
