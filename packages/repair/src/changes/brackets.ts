import type { Piece, Stretch } from "@mazestep/compiler";
import { prefix, replace, suffix } from "../source/edits";
import { hasOperator, isComparison, isOneOf, isTest, sidesOf, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isNumber } from "../source/types";
import { change, type Change } from "./change";

/** Brackets around operands that the language groups another way, or brackets too many. */
export function* brackets(piece: Piece, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  if (
    piece.kind === "unary" &&
    hasOperator(piece, "*") &&
    piece.parts[0].kind === "increment" &&
    !piece.text.includes("(")
  ) {
    const [pointer] = piece.parts[0].parts;
    if (pointer.start === piece.parts[0].start)
      yield change(
        "brackets",
        piece.role === "expression" ? 0 : 4,
        piece,
        prefix(piece, "("),
        suffix(pointer, ")"),
      );
  }
  if (!isJoint(piece) || (isJoint(piece.parent) && !isBracketed(piece))) return;
  const operands = operandsOf(piece);
  if (operands.length > MAX_OPERANDS) return;
  const isGrouped = (first: Stretch, last: Stretch): boolean =>
    within(piece).some(({ start, end }) => start === first.start && end === last.end);
  for (const [index, first] of operands.entries())
    for (const last of operands.slice(index + 1)) {
      if (isGrouped(first, last)) continue;
      const group = layout.spanning(first, last);
      const isSumOverCount =
        /^[^*/]*[-+][^*/]*$/.test(group.text) &&
        /^ *\//.test(piece.text.slice(last.end - piece.start));
      yield change(
        "brackets",
        isSumOverCount ? 1.8 : 2.7,
        group,
        replace(group, `(${group.text})`),
      );
    }
  for (const operand of operands.filter(({ text }) => /^\(.*[-+*/|&].*\)$/.test(text)))
    yield change("brackets", 4.2, operand, replace(operand, operand.text.slice(1, -1)));
  const [first] = piece.parts;
  if (isComparison(piece) && first.kind === "unary" && hasOperator(first, "!"))
    yield change("brackets", 1, piece, replace(piece, `!(${piece.text.slice(1)})`));
}

/** The groups to try grow with the square of this. */
const MAX_OPERANDS = 8;

const isJoint = (piece: Piece | null): boolean =>
  piece !== null &&
  isNumber(piece) &&
  (isOneOf(piece, "binary", "logical") || (piece.kind === "assignment" && isTest(piece)));

function isBracketed(piece: Piece): boolean {
  const { parent } = piece;
  return (
    parent !== null && sidesOf(parent)[piece.role === "left" ? 0 : 1].length > piece.text.length
  );
}

/** What the operators of one unbracketed run join, each with its own brackets. */
function operandsOf(piece: Piece): Stretch[] {
  const sides = sidesOf(piece);
  return piece.parts.flatMap((part, index): Stretch[] => {
    if (isJoint(part) && !isBracketed(part) && isComparison(part) && piece.kind === "logical")
      return [part];
    if (isJoint(part) && !isBracketed(part)) return operandsOf(part);
    const text = sides[index];
    const start = index === 0 ? piece.start : piece.end - text.length;
    return [{ file: part.file, line: part.line, start, end: start + text.length, text }];
  });
}
