import { commonType, LONG, UNSIGNED_LONG, wrap } from "../arithmetic/integers";
import { compare, isComparison, isShift, operate } from "../arithmetic/operators";
import { makeToken, type Token } from "../lex/token";
import { MAX_EXPRESSION_HEIGHT } from "../limits";
import { wholeExpression } from "../parse/expressions";
import { Parser } from "../parse/parser";
import type { Expression } from "../parse/syntax";
import type { IntegerType } from "../program/types";
import { Expander, isDynamicMacro, type Expansion } from "./expander";

/** In a condition every number is 64 bits wide. The value is null after a division by zero. */
interface Quantity {
  readonly value: bigint | null;
  readonly type: IntegerType;
}

export function isDefined(name: string, expansion: Expansion): boolean {
  return expansion.lookup(name) !== undefined || isDynamicMacro(name);
}

/** Whether the rest of an `#if` or `#elif` line is true. */
export function holds(directive: Token, line: readonly Token[], expansion: Expansion): boolean {
  const { findings } = expansion;
  const malformed = (): Error =>
    findings.fatal("bad-directive", directive, { directive: `#${directive.text}` });
  const tokens = withoutNames(line, expansion, malformed);
  if (tokens.length === 0) throw malformed();
  const tree = wholeExpression(new Parser(tokens, directive, findings));
  const { value } = evaluate(tree, 0, malformed);
  if (value === null) throw malformed();
  return value !== 0n;
}

/** Expands macros, answers `defined`, and makes every other name 0. */
function withoutNames(line: readonly Token[], expansion: Expansion, fail: () => Error): Token[] {
  const expander = Expander.over(expansion, line);
  const tokens: Token[] = [];
  for (let token = expander.next(); token; token = expander.next()) {
    let isTrue = false;
    if (token.text === "defined") {
      const first = expander.nextUnexpanded();
      const name = first?.text === "(" ? expander.nextUnexpanded() : first;
      if (name?.kind !== "name") throw fail();
      if (name !== first && expander.nextUnexpanded()?.text !== ")") throw fail();
      isTrue = isDefined(name.text, expansion);
    }
    const isName = token.kind === "name" || token.kind === "spent-name";
    tokens.push(isName ? makeToken("number", isTrue ? "1" : "0", token.gap, token) : token);
  }
  return tokens;
}

function evaluate(node: Expression, height: number, fail: () => Error): Quantity {
  if (height > MAX_EXPRESSION_HEIGHT) throw fail();
  const operand = (child: Expression): Quantity => evaluate(child, height + 1, fail);
  switch (node.kind) {
    case "constant": {
      if (node.type.kind === "float") throw fail();
      const { signed, size } = node.type;
      // A hexadecimal number that is unsigned only for want of room has room here.
      const isSigned = signed || (size === 4 && !node.hasUnsignedSuffix);
      return { value: node.value, type: isSigned ? LONG : UNSIGNED_LONG };
    }
    case "unary": {
      const { value, type } = operand(node.operand);
      if (value === null || node.operator === "+") return { value, type };
      if (node.operator === "!") return { value: BigInt(value === 0n), type: LONG };
      if (node.operator !== "-" && node.operator !== "~") throw fail();
      return { value: wrap(node.operator === "-" ? -value : ~value, type), type };
    }
    case "logical": {
      const left = operand(node.left).value;
      const right = operand(node.right).value;
      const isDecided = left === null || (left !== 0n) === (node.operator === "||");
      const value = isDecided ? left : right;
      return { value: value === null ? null : BigInt(value !== 0n), type: LONG };
    }
    case "binary":
      return binary(node.operator, operand(node.left), operand(node.right));
    case "conditional": {
      const [test, whenTrue, whenFalse] = [node.test, node.whenTrue, node.whenFalse].map(operand);
      const type = commonType(whenTrue.type, whenFalse.type);
      const { value } = test.value === 0n ? whenFalse : whenTrue;
      return { value: test.value === null || value === null ? null : wrap(value, type), type };
    }
    default:
      throw fail();
  }
}

function binary(
  operator: Extract<Expression, { kind: "binary" }>["operator"],
  left: Quantity,
  right: Quantity,
): Quantity {
  const common = commonType(left.type, right.type);
  const type = isComparison(operator) ? LONG : isShift(operator) ? left.type : common;
  if (left.value === null || right.value === null) return { value: null, type };
  const value = isComparison(operator)
    ? compare(operator, wrap(left.value, common), wrap(right.value, common))
    : operate(operator, type, wrap(left.value, type), wrap(right.value, type))?.value;
  return { value: value ?? null, type };
}
