// What `...` repeats.
import { unary } from "../../parse/expressions";
import { isIdentifier } from "../../parse/parser";
import type { Expression } from "../../parse/syntax";
import { words } from "../../words";
import type { CppParser } from "./parser";
import type { Fold, Packs } from "./syntax";

const FOLDING = words("+ - * / % & | ^ << >> && || , == != < > <= >=");

/** The names among the tokens that have been read since `start`. */
export function packsFrom(p: CppParser, start: number): Packs {
  const tokens = Array.from({ length: p.position - start }, (_, i) => p.peek(-1 - i));
  return { names: tokens.filter(isIdentifier).map(({ text }) => text), span: p.spanFrom(start) };
}

/** expansion = pattern [ "..." ] */
export function expansion(p: CppParser, pattern: Expression, start: number): Expression {
  if (!p.accept("...")) return pattern;
  return { kind: "expansion", pattern, packs: packsFrom(p, start), span: p.spanFrom(start) };
}

/** pack-size = "sizeof" "..." "(" name ")" */
export function packSize(p: CppParser): Expression {
  const start = p.position;
  p.position += 2;
  p.expect("(");
  const name = p.identifier();
  p.mention(name);
  p.expect(")");
  return { kind: "pack-size", name, span: p.spanFrom(start) };
}

/** Whether the bracket that comes next holds a `...` of its own beside an operator. */
export function startsFold(p: CppParser): boolean {
  for (let ahead = 1, depth = 1; p.hasPacks && depth > 0; ahead++) {
    const { text } = p.peek(ahead);
    if (text === ";" || text === "") break;
    if (text === "(" || text === "{") depth++;
    if (text === ")" || text === "}") depth--;
    if (text === "..." && depth === 1 && (ahead === 1 || FOLDING.has(p.peek(ahead - 1).text)))
      return true;
  }
  return false;
}

/** fold = "(" [ unary operator ] "..." [ operator unary ] ")" */
export function fold(p: CppParser): Fold {
  const start = p.position;
  const operand = (): Fold["first"] => {
    const from = p.position;
    return { pattern: p.nested(unary), packs: packsFrom(p, from) };
  };
  p.expect("(");
  const first = p.is("...") ? null : operand();
  const operator = first ? p.next() : p.peek(1);
  if (!FOLDING.has(operator.text)) throw p.findings.refuse("unsupported-template", operator);
  p.expect("...");
  const last = p.accept(operator.text) ? operand() : null;
  p.expect(")");
  return { kind: "fold", operator, first, last, span: p.spanFrom(start) };
}
