import { operandsOf, type Decision, type Moment, type Reader } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { targetText } from "./phrases";
import { sourceAt, withIndexes } from "./source";
import type { Operand, Test } from "./story";

const LITERAL = /^(?:-?[\d.]+[uUlLf]*|'(?:\\.|[^\\])'|NULL|nullptr|true|false)$/;

/** `10 < 9`, or just `0` for a bare truth test. */
export function decidingValues(run: Run, reader: Reader, decision: Decision): string {
  const { at, isImplicit, operator, left: operand } = decision.compare;
  const [left, right] =
    operand.scalar === "pointer"
      ? operandsOf(reader, decision)
      : valuesOf(reader, decision, sourceAt(run, at));
  return isImplicit ? left : `${left} ${operator} ${right}`;
}

/** The text on each side of a comparison's own operator. Null unless there is just one such. */
function sidesOf(expression: string, operator: string): string[] | null {
  const tokens = /'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"|->|<<|>>|[=!<>]=|[<>()[\]]/g;
  const found: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of expression.matchAll(tokens)) {
    if (token === "(" || token === "[") depth++;
    else if (token === ")" || token === "]") depth--;
    else if (token === operator && depth === 0) found.push(index);
  }
  if (found.length !== 1 || depth !== 0 || expression.endsWith("…")) return null;
  const sides = [expression.slice(0, found[0]), expression.slice(found[0] + operator.length)];
  return sides.map((side) => side.trim());
}

/** Without the brackets around the whole of it. */
function bare(text: string): string {
  const inner = /^\(([^()]*(?:\([^()]*\)[^()]*)*)\)$/.exec(text)?.[1];
  return inner?.trim() ?? text;
}

function valuesOf(reader: Reader, decision: Decision, expression: string): string[] {
  const { left, right } = decision.compare;
  const bits = [decision.left, decision.right];
  if (left.scalar === "pointer") return bits.map((each) => targetText(reader, each));
  const sides = [left, right];
  const areLetters =
    expression.includes("'") ||
    (sides.some((each) => each.kind === "convert" && each.operand.scalar === "i8") &&
      sides.every((each) => each.kind !== "constant"));
  return operandsOf(reader, decision).map((text, i) =>
    areLetters && left.scalar === "i32" && bits[i] >= 32n && bits[i] < 127n
      ? `'${String.fromCharCode(Number(bits[i]))}'`
      : text,
  );
}

/** The last comparison of a step, which settles its condition. `reader` shows the step's end. */
export function testIn(run: Run, reader: Reader, moment: Moment): Test | null {
  const { decisions } = moment;
  const decision = decisions.at(-1);
  if (!decision) return null;
  const { result, compare } = decision;
  const { at, operator, isImplicit } = compare;
  const expression = withIndexes(reader, moment, bare(sourceAt(run, at)));
  const negated = /^(?:!|not\b)\s*(.*)/.exec(expression)?.[1];
  const tested = operator === "!=" ? [expression] : negated ? [bare(negated)] : null;
  const sides = isImplicit ? tested : sidesOf(expression, operator);
  const values = valuesOf(reader, decision, expression);
  const isPointer = compare.left.scalar === "pointer";
  const operands = sides?.flatMap((text, i): Operand[] =>
    LITERAL.test(text)
      ? []
      : [{ text, value: values[i], points: isPointer && values[i] !== "NULL" }],
  );
  return {
    expression,
    result,
    operands: operands ?? [],
    isEvident:
      !isImplicit &&
      operands?.length === 1 &&
      !!sides?.includes(operands[0].value) &&
      operator === (result ? "==" : "!="),
    values: decidingValues(run, reader, decision),
    alike: decisions.every((each) => each.result === result) ? decisions.length - 1 : 0,
  };
}
