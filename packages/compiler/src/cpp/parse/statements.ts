import type { Token } from "../../lex/token";
import { assignment, expression } from "../../parse/expressions";
import { block, statement as anyStatement } from "../../parse/statements";
import type { Expression, Statement } from "../../parse/syntax";
import { blockDeclaration, conditionDeclaration } from "./declarations";
import { namedDeclarator, parameter, pointers } from "./declarators";
import { using } from "./namespaces";
import type { CppParser } from "./parser";
import { specifiers, startsDeclaration } from "./specifiers";
import type { Handler, Receiver } from "./syntax";

/** The statements that C lacks. Null for any other. */
export function statement(p: CppParser): Statement | null {
  const { text } = p.peek();
  if (text === "using") return using(p);
  if (text === "if" && p.peek(1).text === "constexpr") return constexprIf(p);
  if (text === "try") return tryStatement(p);
  if (text === "for" && isRangeFor(p, 2)) return p.scoped(() => rangeFor(p));
  if (text === "for")
    return isRangeFor(p, pastInitialiser(p)) ? p.scoped(() => initialisedRangeFor(p)) : null;
  if ((text === "if" || text === "while" || text === "switch") && startsDeclaration(p, 2)) {
    return p.scoped(() => declaringStatement(p));
  }
  if (!startsDeclaration(p)) return null;
  // A declaration that is the whole of a branch has that branch to itself.
  const start = p.position;
  const items = [p.scoped(() => blockDeclaration(p))];
  return { kind: "block", items, closing: p.extentFrom(p.position - 1), ...p.extentFrom(start) };
}

/**
 * declaring-statement = ( "if" | "switch" | "while" ) "(" ( declaration | binding ) [ ";" expression ] ")" statement
 * It is read as a block that begins with the declaration.
 */
function declaringStatement(p: CppParser): Statement {
  const start = p.position;
  const { text } = p.next();
  p.expect("(");
  const first = text !== "while" && startsBinding(p) ? binding(p) : conditionDeclaration(p);
  const name = first.kind === "declaration" ? first.declarators[0].declarator.name : null;
  const test: Expression =
    !name || (text !== "while" && p.accept(";"))
      ? expression(p)
      : { kind: "name", name: name.text, span: name };
  p.expect(")");
  const header = p.extentFrom(start);
  const arm = { test, body: anyStatement(p) };
  const otherwise = text === "if" && p.accept("else") ? anyStatement(p) : null;
  const extent = p.extentFrom(start);
  const after = (last: Statement): Statement => ({
    kind: "block",
    items: [first, last],
    closing: header,
    ...extent,
  });
  if (text === "switch") return after({ kind: "switch", ...arm, ...extent });
  if (text === "if") return after({ kind: "if", arms: [arm], otherwise, ...extent });
  const body = after({
    kind: "if",
    arms: [arm],
    otherwise: { kind: "break", ...header },
    ...extent,
  });
  return {
    kind: "for",
    header: header.span,
    first: { kind: "empty", ...header },
    test: null,
    next: null,
    body,
    ...extent,
  };
}

/** constexpr-if = "if" "constexpr" "(" expression ")" statement [ "else" statement ] */
function constexprIf(p: CppParser): Statement {
  const start = p.position;
  p.position += 2;
  p.expect("(");
  const test = expression(p);
  p.expect(")");
  const arms = [{ test, body: anyStatement(p) }];
  const otherwise = p.accept("else") ? anyStatement(p) : null;
  return { kind: "if", arms, otherwise, isConstexpr: true, ...p.extentFrom(start) };
}

/** try = "try" block handler { handler } */
function tryStatement(p: CppParser): Statement {
  const start = p.position;
  p.next();
  const body = p.scoped(block);
  const handlers: Handler[] = [];
  do handlers.push(p.scoped(() => handler(p)));
  while (p.is("catch"));
  return { kind: "try", body, handlers, ...p.extentFrom(start) };
}

/** handler = "catch" "(" ( parameter | "..." ) ")" block */
function handler(p: CppParser): Handler {
  const start = p.position;
  p.expect("catch");
  p.expect("(");
  const caught = p.accept("...") ? null : parameter(p);
  p.expect(")");
  return { parameter: caught, header: p.spanFrom(start), body: block(p) };
}

/** How far ahead the second clause of a `for` begins. */
function pastInitialiser(p: CppParser): number {
  let ahead = 2;
  for (let depth = 0; depth >= 0;) {
    const { text } = p.peek(ahead++);
    if (text === "" || (text === ";" && depth === 0)) break;
    if (text === "(" || text === "{") depth++;
    if (text === ")" || text === "}") depth--;
  }
  return p.peek(ahead - 1).text === ";" ? ahead : 2;
}

function isRangeFor(p: CppParser, from: number): boolean {
  if (!startsDeclaration(p, from)) return false;
  let ahead = from;
  while (![":", ";", "=", "?", "{", ""].includes(p.peek(ahead).text)) ahead++;
  return p.peek(ahead).text === ":";
}

/** range-for = "for" "(" range-rest */
function rangeFor(p: CppParser): Statement {
  const start = p.position;
  p.next();
  p.expect("(");
  return rangeRest(p, start);
}

/** initialised-range-for = "for" "(" statement range-rest. It is read as a block that begins with the statement. */
function initialisedRangeFor(p: CppParser): Statement {
  const start = p.position;
  p.next();
  p.expect("(");
  const first = startsDeclaration(p) ? blockDeclaration(p) : anyStatement(p);
  const closing = p.extentFrom(start);
  const items = [first, p.scoped(() => rangeRest(p, start))];
  return { kind: "block", items, closing, ...p.extentFrom(start) };
}

/** range-rest = receiver ":" expression ")" statement */
function rangeRest(p: CppParser, start: number): Statement {
  const variable = receiver(p);
  p.expect(":");
  // The range cannot see the loop's own variable.
  const range = p.inScopes(p.openScopes.slice(0, -1), () => expression(p));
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

/** binding = receiver ( "=" assignment | "{" assignment "}" | "(" assignment ")" ) ";" */
export function binding(p: CppParser): Statement {
  const start = p.position;
  const names = receiver(p);
  const closing = p.accept("{") ? "}" : p.accept("(") && ")";
  if (!closing) p.expect("=");
  const value = assignment(p);
  if (closing) p.expect(closing);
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
