import { SKIP } from "../finding";
import { declaration, staticAssertion } from "./declarations";
import { conditional, expression } from "./expressions";
import { nearMatch } from "../near-match";
import { KEYWORDS } from "./keywords";
import { isIdentifier, type Parser } from "./parser";
import { parseOrSkip, skipStatement } from "./recovery";
import { startsSpecifiers } from "./specifiers";
import type { Arm, Block, Expression, Label, Statement } from "./syntax";

/** block = "{" { block-item } "}" */
export function block(p: Parser): Block {
  const start = p.position;
  const opening = p.expect("{");
  const items: Statement[] = [];
  while (!p.accept("}")) {
    // After another error, the brace was most likely lost in skipping it.
    if (p.isAtEnd) throw p.findings.hasErrors ? SKIP : p.findings.fatal("unclosed-brace", opening);
    parseOrSkip(p, items, blockItem, skipStatement);
  }
  return { kind: "block", items, closing: p.extentFrom(p.position - 1), ...p.extentFrom(start) };
}

/** block-item = declaration | statement */
function blockItem(p: Parser): Statement {
  return (!startsLabel(p) && declarationIfAny(p)) || statement(p);
}

function declarationIfAny(p: Parser): Statement | null {
  if (p.dialect) return p.dialect.startsDeclaration() ? p.dialect.declaration() : null;
  return startsSpecifiers(p) ? declaration(p) : null;
}

export function statement(p: Parser): Statement {
  return p.nested(anyStatement);
}

/** statement = labelled | block | if | while | switch | do | for | jump | expression-statement */
function anyStatement(p: Parser): Statement {
  const start = p.position;
  if (startsLabel(p)) return labelled(p);
  const special = p.dialect?.statement();
  if (special) return special;
  const { text } = p.peek();
  switch (text) {
    case "{":
      return p.scoped(block);
    case "if":
      return ifStatement(p);
    case "while":
    case "switch":
      return { kind: text, ...arm(p), ...p.extentFrom(start) };
    case "do":
      return doStatement(p);
    case "for":
      return p.scoped(forStatement);
    case "goto":
    case "break":
    case "continue":
    case "return":
      return jump(p);
    case "_Static_assert":
      return staticAssertion(p);
    case "else":
      throw p.findings.refuse("else-without-if", p.peek());
    default:
      return expressionStatement(p);
  }
}

/** expression-statement = [ expression ] ";" */
function expressionStatement(p: Parser): Statement {
  const start = p.position;
  if (p.accept(";")) return { kind: "empty", ...p.extentFrom(start) };
  const first = p.peek();
  const value = expression(p);
  if (!p.is(";") && isIdentifier(first) && !p.roleOf(first.text)) {
    // `retrun 0;` and `whlie (n) {` look like statements that lack their semicolon.
    const near = nearMatch(first.text, KEYWORDS);
    if (near) throw p.findings.refuse("misspelt", first, { name: first.text, near });
  }
  p.expectSemicolon();
  return { kind: "expression", expression: value, ...p.extentFrom(start) };
}

function startsLabel(p: Parser): boolean {
  return p.is("case") || p.is("default") || (p.peek(1).text === ":" && isIdentifier(p.peek()));
}

/** labelled = label { label } [ block-item ] */
function labelled(p: Parser): Statement {
  const start = p.position;
  const labels: Label[] = [];
  while (startsLabel(p)) labels.push(label(p));
  const body: Statement = p.is("}") ? { kind: "empty", ...p.extentFrom(start) } : blockItem(p);
  return { kind: "labelled", labels, body, ...p.extentFrom(start) };
}

/** label = ( name | "case" conditional [ "..." conditional ] | "default" ) ":" */
function label(p: Parser): Label {
  const start = p.position;
  const name = p.next().text;
  const value = name === "case" ? conditional(p) : null;
  const last = value && p.accept("...") ? conditional(p) : null;
  const span = p.spanFrom(start);
  p.expect(":");
  if (value) return { kind: "case", value, last, span };
  return name === "default" ? { kind: "default", span } : { kind: "named", name, span };
}

/** condition = "(" expression ")" */
function condition(p: Parser): Expression {
  p.expect("(");
  const test = expression(p);
  p.expect(")");
  return test;
}

/** arm = ( "if" | "while" | "switch" ) condition statement */
function arm(p: Parser): Arm {
  p.next();
  return { test: condition(p), body: statement(p) };
}

/** if = arm { "else" arm } [ "else" statement ] */
function ifStatement(p: Parser): Statement {
  const start = p.position;
  const arms = [arm(p)];
  let otherwise: Statement | null = null;
  while (!otherwise && p.accept("else")) {
    if (p.is("if") && p.peek(1).text === "(" && !p.dialect?.startsDeclaration(2)) arms.push(arm(p));
    else otherwise = statement(p);
  }
  return { kind: "if", arms, otherwise, ...p.extentFrom(start) };
}

/** do = "do" statement "while" condition ";" */
function doStatement(p: Parser): Statement {
  const start = p.position;
  p.expect("do");
  const body = statement(p);
  p.expect("while");
  const test = condition(p);
  p.expectSemicolon();
  return { kind: "do", test, body, ...p.extentFrom(start) };
}

/** for = "for" "(" ( declaration | expression-statement ) [ expression ] ";" [ expression ] ")" statement */
function forStatement(p: Parser): Statement {
  const start = p.position;
  p.expect("for");
  p.expect("(");
  const first = declarationIfAny(p) ?? expressionStatement(p);
  const test = p.is(";") ? null : expression(p);
  p.expectSemicolon();
  const next = p.is(")") ? null : expression(p);
  p.expect(")");
  const header = p.spanFrom(start);
  return { kind: "for", header, first, test, next, body: statement(p), ...p.extentFrom(start) };
}

/** jump = ( "goto" name | "break" | "continue" | "return" [ expression ] ) ";" */
function jump(p: Parser): Statement {
  const start = p.position;
  const { text } = p.next();
  const target = text === "goto" ? p.identifier() : null;
  const value = text === "return" && !p.is(";") && !p.is("}") ? expression(p) : null;
  p.expectSemicolon();
  const extent = p.extentFrom(start);
  if (target) return { kind: "goto", label: target, ...extent };
  if (text === "break" || text === "continue") return { kind: text, ...extent };
  return { kind: "return", value, ...extent };
}
