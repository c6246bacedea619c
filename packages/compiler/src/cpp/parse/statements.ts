import type { Token } from "../../lex/token";
import { assignment, expression } from "../../parse/expressions";
import { statement as anyStatement } from "../../parse/statements";
import type { Statement } from "../../parse/syntax";
import { blockDeclaration, using } from "./declarations";
import { namedDeclarator, pointers } from "./declarators";
import type { CppParser } from "./parser";
import { specifiers, startsDeclaration } from "./specifiers";
import type { Receiver } from "./syntax";

/** The statements that C lacks. Null for any other. */
export function statement(p: CppParser): Statement | null {
  const { text } = p.peek();
  if (text === "using") return using(p);
  if (text === "for") return isRangeFor(p) ? p.scoped(() => rangeFor(p)) : null;
  if ((text === "if" || text === "while" || text === "switch") && startsDeclaration(p, 2)) {
    throw p.findings.refuse("condition-declaration", p.peek(2));
  }
  if (!startsDeclaration(p)) return null;
  // A declaration that is the whole of a branch has that branch to itself.
  const start = p.position;
  const items = [p.scoped(() => blockDeclaration(p))];
  return { kind: "block", items, closing: p.extentFrom(p.position - 1), ...p.extentFrom(start) };
}

function isRangeFor(p: CppParser): boolean {
  if (!startsDeclaration(p, 2)) return false;
  let ahead = 2;
  while (![":", ";", "=", "?", "{", ""].includes(p.peek(ahead).text)) ahead++;
  return p.peek(ahead).text === ":";
}

/** range-for = "for" "(" receiver ":" expression ")" statement */
function rangeFor(p: CppParser): Statement {
  const start = p.position;
  p.next();
  p.expect("(");
  const variable = receiver(p);
  p.expect(":");
  const range = expression(p);
  p.expect(")");
  const header = p.spanFrom(start);
  return {
    kind: "range-for",
    header,
    receiver: variable,
    range,
    body: anyStatement(p),
    ...p.extentFrom(start),
  };
}

export function startsBinding(p: CppParser): boolean {
  let ahead = 0;
  while (["const", "auto", "&", "&&"].includes(p.peek(ahead).text)) ahead++;
  return ahead > 0 && p.peek(ahead).text === "[";
}

/** binding = receiver "=" assignment ";" */
export function binding(p: CppParser): Statement {
  const start = p.position;
  const names = receiver(p);
  p.expect("=");
  const value = assignment(p);
  p.expectSemicolon();
  return { kind: "binding", receiver: names, value, ...p.extentFrom(start) };
}

/** receiver = specifiers ( declarator | pointers "[" name { "," name } "]" ) */
function receiver(p: CppParser): Receiver {
  const isBinding = startsBinding(p);
  const shared = specifiers(p, true);
  if (!isBinding) {
    const declarator = namedDeclarator(p, "required");
    p.declare(declarator.name, "value");
    return { specifiers: shared, declarator, parts: null };
  }
  const start = p.position;
  const derivations = pointers(p);
  const parts: Token[] = [];
  p.expect("[");
  do parts.push(p.identifier());
  while (p.accept(","));
  p.expect("]");
  for (const part of parts) p.declare(part, "value");
  return {
    specifiers: shared,
    declarator: { name: null, derivations, span: p.spanFrom(start) },
    parts,
  };
}
