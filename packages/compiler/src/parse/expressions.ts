import { characterLiteral, numberLiteral, stringBytes } from "../lex/literals";
import type { Token } from "../lex/token";
import { MAX_ARGUMENTS } from "../limits";
import type { Comparison, Operator } from "../program/code";
import { typeName } from "./declarators";
import { initialiserList } from "./initialisers";
import { isIdentifier, type Parser } from "./parser";
import { startsTypeName } from "./specifiers";
import { block } from "./statements";
import type { Association, Expression, TypeName, UnaryOperator } from "./syntax";

type BinaryOperator = Operator | Comparison | "&&" | "||";

const LOOSEST_FIRST: readonly (readonly BinaryOperator[])[] = [
  ["||"],
  ["&&"],
  ["|"],
  ["^"],
  ["&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "%"],
];

const BINARY: ReadonlyMap<string, { operator: BinaryOperator; precedence: number }> = new Map(
  LOOSEST_FIRST.flatMap((level, precedence) =>
    level.map((operator) => [operator, { operator, precedence }]),
  ),
);

const COMPOUND: readonly Operator[] = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"];
const ASSIGNMENTS: ReadonlyMap<string, Operator | null> = new Map([
  ["=", null],
  ...COMPOUND.map((operator): [string, Operator] => [`${operator}=`, operator]),
]);

const UNARY: readonly UnaryOperator[] = ["+", "-", "~", "!", "*", "&"];

/** whole-expression = expression end */
export function wholeExpression(p: Parser): Expression {
  const result = expression(p);
  if (!p.isAtEnd) throw p.unexpected("expected-end");
  return result;
}

/** expression = assignment { "," assignment } */
export function expression(p: Parser): Expression {
  const start = p.position;
  let left = assignment(p);
  while (p.accept(","))
    left = { kind: "comma", left, right: assignment(p), span: p.spanFrom(start) };
  return left;
}

/** assignment = conditional [ assignment-operator assignment ] */
export function assignment(p: Parser): Expression {
  const start = p.position;
  const left = conditional(p);
  const operator = ASSIGNMENTS.get(p.peek().text);
  if (operator === undefined) return left;
  p.next();
  const right = p.nested(assignment);
  return { kind: "assignment", operator, left, right, span: p.spanFrom(start) };
}

/** conditional = binary [ "?" expression ":" conditional ] */
export function conditional(p: Parser): Expression {
  const start = p.position;
  const test = binary(p, 0);
  if (!p.accept("?")) return test;
  const whenTrue = p.nested(expression);
  p.expect(":");
  // In C++, `a ? b : c = d` assigns to `c`.
  const whenFalse = p.nested(p.dialect ? assignment : conditional);
  return { kind: "conditional", test, whenTrue, whenFalse, span: p.spanFrom(start) };
}

/** angled = binary, which a ">" or ">>" ends */
export function angled(p: Parser): Expression {
  return binary(p, 0, true);
}

/** binary = pointed-member { binary-operator binary }, taking only operators at least as tight as `loosest` */
function binary(p: Parser, loosest: number, isAngled = false): Expression {
  const start = p.position;
  let left = pointedMember(p);
  for (;;) {
    const found = BINARY.get(p.peek().text);
    if (!found || found.precedence < loosest) return left;
    if (isAngled && (p.is(">") || p.is(">>"))) return left;
    p.next();
    const { operator, precedence } = found;
    const right = p.nested(() => binary(p, precedence + 1, isAngled));
    const span = p.spanFrom(start);
    left =
      operator === "&&" || operator === "||"
        ? { kind: "logical", operator, left, right, span }
        : { kind: "binary", operator, left, right, span };
  }
}

function startsPointedMember(p: Parser): boolean {
  return Boolean(p.dialect) && (p.is(".") || p.is("->")) && p.peek(1).text === "*";
}

/** pointed-member = unary { ( "." | "->" ) "*" unary }, which only C++ has */
function pointedMember(p: Parser): Expression {
  const start = p.position;
  let object = unary(p);
  while (startsPointedMember(p)) {
    const isArrow = p.next().text === "->";
    p.next();
    object = {
      kind: "pointed-member",
      object,
      isArrow,
      pointer: unary(p),
      span: p.spanFrom(start),
    };
  }
  return object;
}

/** unary = ( "++" | "--" | unary-operator ) unary | size-of | cast | primary postfixes */
export function unary(p: Parser): Expression {
  const special = p.dialect?.prefixed();
  if (special) return special;
  const start = p.position;
  const { kind, text } = p.peek();
  if (text === "sizeof") return sizeOf(p);
  if (p.accept("_Alignof") || p.accept("__alignof__")) {
    return { kind: "align-of", target: bracketedType(p), span: p.spanFrom(start) };
  }
  if (kind !== "punctuator") return postfixes(p, primary(p), start);
  if (text === "(" && startsTypeName(p, 1)) return cast(p);
  if (p.accept("++") || p.accept("--")) {
    const operator = text === "++" ? "+" : "-";
    const operand = p.nested(unary);
    return { kind: "increment", operator, isPostfix: false, operand, span: p.spanFrom(start) };
  }
  const operator = UNARY.find((candidate) => candidate === text);
  if (!operator) return postfixes(p, primary(p), start);
  p.next();
  return { kind: "unary", operator, operand: p.nested(unary), span: p.spanFrom(start) };
}

/** size-of = "sizeof" ( bracketed-type | unary ) */
function sizeOf(p: Parser): Expression {
  const start = p.position;
  p.expect("sizeof");
  if (!p.is("(") || !startsTypeName(p, 1)) {
    return { kind: "size-of", operand: p.nested(unary), span: p.spanFrom(start) };
  }
  const target = bracketedType(p);
  if (!p.is("{")) return { kind: "size-of-type", target, span: p.spanFrom(start) };
  const operand = compoundLiteral(p, target, start + 1);
  return { kind: "size-of", operand, span: p.spanFrom(start) };
}

/** cast = bracketed-type ( unary | compound-literal ) */
function cast(p: Parser): Expression {
  const start = p.position;
  const target = bracketedType(p);
  if (p.is("{")) return compoundLiteral(p, target, start);
  return { kind: "cast", target, operand: p.nested(unary), span: p.spanFrom(start) };
}

/** bracketed-type = "(" type-name ")" */
function bracketedType(p: Parser): TypeName {
  p.expect("(");
  const target = p.nested(typeName);
  p.expect(")");
  return target;
}

/** compound-literal = initialiser-list postfixes */
function compoundLiteral(p: Parser, target: TypeName, start: number): Expression {
  const list = p.nested(initialiserList);
  return postfixes(p, { kind: "compound-literal", target, list, span: p.spanFrom(start) }, start);
}

/** postfixes = { "[" expression "]" | "(" arguments | ( "." | "->" ) name | "++" | "--" } */
function postfixes(p: Parser, first: Expression, start: number): Expression {
  for (let left = first; ;) {
    const { text } = p.peek();
    if (p.accept("[")) {
      const right = p.nested(expression);
      p.expect("]");
      left = { kind: "subscript", left, right, span: p.spanFrom(start) };
    } else if (p.accept("(")) {
      const operands = p.nested(callArguments);
      left = { kind: "call", callee: left, operands, span: p.spanFrom(start) };
    } else if (!startsPointedMember(p) && (p.accept(".") || p.accept("->"))) {
      const name = p.dialect?.memberName() ?? p.identifier();
      left = { kind: "member", object: left, name, isArrow: text !== ".", span: p.spanFrom(start) };
    } else if (p.accept("++") || p.accept("--")) {
      const operator = text === "++" ? "+" : "-";
      const span = p.spanFrom(start);
      left = { kind: "increment", operator, isPostfix: true, operand: left, span };
    } else return left;
  }
}

/** element = assignment [ "..." ], where only C++ has the dots */
export function element(p: Parser): Expression {
  const start = p.position;
  const item = assignment(p);
  return p.dialect?.expansion(item, start) ?? item;
}

/** arguments = [ element { "," element } ] ")" */
export function callArguments(p: Parser): Expression[] {
  const operands: Expression[] = [];
  if (p.accept(")")) return operands;
  do {
    if (operands.push(element(p)) > MAX_ARGUMENTS) {
      throw p.findings.refuse("too-many-arguments", p.peek(-1), { limit: MAX_ARGUMENTS });
    }
  } while (p.accept(","));
  const { kind, gap } = p.peek();
  const isValueNext =
    gap !== "line" && (isIdentifier(p.peek()) || kind === "number" || kind === "string");
  p.expect(isValueNext ? "," : ")");
  return operands;
}

/** primary = number | character | string { string } | name | generic | "(" ( expression | block ) ")" */
function primary(p: Parser): Expression {
  const special = p.dialect?.primary();
  if (special) return special;
  const start = p.position;
  const token = p.peek();
  if (token.kind === "number") return numberLiteral(p.next(), p.findings);
  if (token.kind === "character") return characterLiteral(p.next(), p.findings);
  if (token.kind === "string") {
    const parts: Token[] = [];
    while (p.peek().kind === "string") parts.push(p.next());
    return { kind: "string", bytes: stringBytes(parts, p.findings), span: p.spanFrom(start) };
  }
  if (isIdentifier(token) && p.roleOf(token.text) !== "type") {
    return { kind: "name", name: token.text, span: p.next() };
  }
  if (p.is("_Generic")) return generic(p);
  if (!p.accept("(")) throw p.unexpected("expected-expression");
  if (p.is("{")) {
    const inner = p.nested(() => p.scoped(block));
    p.expect(")");
    return { kind: "statements", block: inner, span: p.spanFrom(start) };
  }
  const inner = p.nested(expression);
  p.expect(")");
  return inner;
}

/** generic = "_Generic" "(" assignment { "," ( type-name | "default" ) ":" assignment } ")" */
function generic(p: Parser): Expression {
  const start = p.position;
  p.next();
  p.expect("(");
  const subject = p.nested(assignment);
  const associations: Association[] = [];
  while (p.accept(",")) {
    const type = p.accept("default") ? null : p.nested(typeName);
    p.expect(":");
    associations.push({ type, value: p.nested(assignment) });
  }
  p.expect(")");
  return { kind: "generic", subject, associations, span: p.spanFrom(start) };
}
