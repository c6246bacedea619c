import { CHAR } from "../../arithmetic/integers";
import { characterLiteral } from "../../lex/literals";
import { arraySuffix } from "../../parse/declarators";
import { assignment, expression, unary } from "../../parse/expressions";
import { initialiserList } from "../../parse/initialisers";
import { isIdentifier } from "../../parse/parser";
import { noSpecifiers } from "../../parse/specifiers";
import type { Derivation, Expression, TypeName } from "../../parse/syntax";
import { explainLibraryName } from "../boundary";
import { BOOLEAN } from "../check/types";
import { direct } from "./declarations";
import { plainType, typeName } from "./declarators";
import { lambda } from "./lambdas";
import { suffixedLiteral } from "./literals";
import { qualifiedName, scanName, specialName, templateArguments } from "./names";
import { fold, packSize, startsFold } from "./packs";
import type { CppParser } from "./parser";
import { isSimpleTypeWord, isTypeRole, namedType, startsTypeName } from "./specifiers";
import type { MemberName } from "./syntax";

/** prefixed = pack-size | "throw" [ assignment ] | new | "delete" [ "[" "]" ] unary */
export function prefixed(p: CppParser): Expression | null {
  const start = p.position;
  if (p.is("sizeof") && p.peek(1).text === "...") return packSize(p);
  if (p.accept("throw")) {
    const operand = [";", ")", ":"].includes(p.peek().text) ? null : p.nested(assignment);
    return { kind: "throw", operand, span: p.spanFrom(start) };
  }
  if (p.is("new")) return p.nested(() => newExpression(p));
  if (!p.accept("delete")) return null;
  const isArray = p.accept("[") && Boolean(p.expect("]"));
  return { kind: "delete", isArray, operand: p.nested(unary), span: p.spanFrom(start) };
}

/** new = "new" [ "(" expression ")" ] ( plain-type { array-suffix } | "(" type-name ")" ) [ direct ] */
function newExpression(p: CppParser): Expression {
  const start = p.position;
  p.next();
  const place = p.is("(") && !startsTypeName(p, 1, true) ? bracketed(p, expression) : null;
  const { specifiers, declarator } = p.is("(") ? bracketed(p, () => typeName(p)) : plainType(p);
  const count = p.accept("[") ? expression(p) : null;
  if (count) p.expect("]");
  const lengths: Derivation[] = [];
  while (p.is("[")) lengths.unshift(arraySuffix(p));
  const target = {
    specifiers,
    declarator: { ...declarator, derivations: [...declarator.derivations, ...lengths] },
  };
  return { kind: "new", target, count, place, initialiser: direct(p), span: p.spanFrom(start) };
}

function bracketed<T>(p: CppParser, rule: (p: CppParser) => T): T {
  p.expect("(");
  const inner = p.nested(() => rule(p));
  p.expect(")");
  return inner;
}

/** The primaries that C lacks or reads otherwise. Null for any other. */
export function primary(p: CppParser): Expression | null {
  const start = p.position;
  const token = p.peek();
  const { kind, text } = token;
  if (kind === "number" || kind === "string") return suffixedLiteral(p);
  if (kind === "character") {
    const literal = characterLiteral(p.next(), p.findings);
    return literal.value >= -128n && literal.value < 128n ? { ...literal, type: CHAR } : literal;
  }
  switch (text) {
    case "true":
    case "false":
      return { kind: "constant", type: BOOLEAN, value: BigInt(text === "true"), span: p.next() };
    case "nullptr":
    case "__null":
      return { kind: "nullptr", span: p.next() };
    case "this":
      p.mention(token);
      return { kind: "name", name: text, span: p.next() };
    case "operator":
      return { kind: "name", name: specialName(p).text, span: p.spanFrom(start) };
    case "(":
      return startsFold(p) ? fold(p) : null;
    case "{":
      return { kind: "braces", list: p.nested(initialiserList), span: p.spanFrom(start) };
    case "[":
      return p.nested(() => lambda(p));
    case "typeid":
      return typeId(p);
    case "static_cast":
    case "dynamic_cast":
    case "const_cast":
    case "reinterpret_cast":
      return namedCast(p);
  }
  if (isSimpleTypeWord(text)) return construction(p);
  return isIdentifier(token) || text === "::" ? named(p) : null;
}

/** type-id = "typeid" "(" ( type-name | expression ) ")" */
function typeId(p: CppParser): Expression {
  const start = p.position;
  p.next();
  const operand = bracketed(p, () => (startsTypeName(p, 0) ? typeName(p) : expression(p)));
  return { kind: "typeid", operand, span: p.spanFrom(start) };
}

/** named-cast = cast-word "<" type-name ">" "(" expression ")" */
function namedCast(p: CppParser): Expression {
  const start = p.position;
  const { text } = p.next();
  p.expect("<");
  const target = p.nested(() => typeName(p));
  p.closeAngle();
  return {
    kind: text === "dynamic_cast" ? "dynamic-cast" : "cast",
    isStatic: text === "static_cast",
    target,
    operand: bracketed(p, expression),
    span: p.spanFrom(start),
  };
}

function named(p: CppParser): Expression {
  const scanned = scanName(p, 0);
  if (scanned && !isTypeRole(scanned.role) && p.peek(1).text !== "::") p.mention(p.peek());
  if (scanned?.role === "value" && scanned.end === 1)
    return { kind: "name", name: scanned.last.text, span: p.next() };
  if (isTypeRole(scanned?.role)) return construction(p);
  if (scanned && scanned.role === undefined && p.peek(scanned.end).text === "<") {
    const known = explainLibraryName(scanned.last.text, scanned.isStd, p.library !== null);
    if (known) throw p.findings.refuse(known.problem, scanned.last, known.details);
  }
  const name = qualifiedName(p);
  const { span } = name;
  const isPlain = !name.isGlobal && name.qualifiers.length === 0 && !name.templateArguments;
  return isPlain ? { kind: "name", name: name.name.text, span } : { kind: "qualified", name, span };
}

/** construction = ( type-word | named-type ) direct */
function construction(p: CppParser): Expression {
  const start = p.position;
  const first = p.peek();
  const isWord = isSimpleTypeWord(first.text) && first.text !== "bool";
  const type = isWord ? { words: [p.next().text] } : { named: namedType(p) };
  const span = p.spanFrom(start);
  const target: TypeName = {
    specifiers: { ...noSpecifiers(span), ...type },
    declarator: { name: null, span, derivations: [] },
  };
  const initialiser = direct(p);
  if (!initialiser) {
    if (!p.is(".") && !p.is("->")) p.position = start;
    throw p.unexpected("expected-expression");
  }
  return { kind: "construction", target, initialiser, span: p.spanFrom(start) };
}

/** member-name = qualified-name | name [ template-arguments ] | "~" name | operator-name */
export function memberName(p: CppParser): MemberName {
  if (p.is("~") || p.is("operator")) return specialName(p);
  const scanned = scanName(p, 0);
  if (scanned && scanned.last !== p.peek()) {
    const qualified = qualifiedName(p);
    return { ...qualified.name, templateArguments: qualified.templateArguments, qualified };
  }
  p.accept("template");
  const name = p.identifier();
  if (!p.is("<") || !(p.memberTemplates.has(name.text) || isNoComparison(p))) return name;
  return { ...name, templateArguments: p.nested(() => templateArguments(p)) };
}

/** `<Type` or `<1>(`. The library's member templates are not known by name, and are told by this. */
function isNoComparison(p: CppParser): boolean {
  return startsTypeName(p, 1) || (p.peek(2).text === ">" && p.peek(3).text === "(");
}
