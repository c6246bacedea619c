import type { Piece } from "@mazestep/compiler";
import { replace } from "../source/edits";
import { argumentsOf, hasOperator, isBinary, isComparison, isConstant } from "../source/pieces";
import { isLoop, isOneOf, sidesOf, unique, within } from "../source/pieces";
import { isPrinting, isReading } from "../source/streams";
import type { Survey } from "../source/survey";
import { isAlike, isCppString } from "../source/types";
import { change, type Change } from "./change";

/** Two indexes, arguments, operands or branches in each other's place. */
export function* swapped(piece: Piece, survey: Survey): Iterable<Change> {
  const swap = (doubt: number, a: Piece, b: Piece): Change =>
    change(
      "swapped",
      doubt,
      piece,
      replace(survey.layout.spanning(a, b), b.text + survey.layout.between(a, b).text + a.text),
    );
  const [first, second, third] = piece.parts;
  if (piece.kind === "subscript" && first.kind === "subscript")
    yield swap(2.6, first.parts[1], second);
  if (piece.kind === "conditional") yield swap(3, second, third);
  if (isBinary(piece, "-", "/", "%") || (isBinary(piece, "+") && isCppString(piece))) {
    const [left, right] = sidesOf(piece);
    yield change("swapped", 3.2, piece, replace(piece, `${right} ${piece.operator?.text} ${left}`));
  }
  if (
    hasOperator(piece, "=") &&
    isAlike(first, second) &&
    isOneOf(second, "name", "subscript", "member", "unary") &&
    !isConstant(second)
  )
    yield swap(3.2, first, second);
  const isStream = piece.kind === "binary" && (isPrinting(piece) || isReading(piece));
  const operands = isStream ? chainOf(piece) : piece.kind === "call" ? argumentsOf(piece) : [];
  for (const [index, a] of operands.entries())
    for (const b of operands.slice(index + 1))
      if (isAlike(a, b) && a.kind !== "string" && b.kind !== "string") yield swap(2.9, a, b);
  if (piece.kind !== "function" && !isLoop(piece)) return;
  // Two names that are confused all through a loop or a function, such as `rows` and `cols`.
  const bounds = within(piece).filter(
    (each) => each.role === "right" && isComparison(each.parent) && isOneOf(each, "name", "macro"),
  );
  const names = unique(bounds.map(({ text }) => text));
  for (const [index, a] of names.entries())
    for (const b of names.slice(index + 1)) {
      const uses = bounds.filter(({ text }) => text === a || text === b);
      yield change(
        "swapped",
        3.3,
        uses[0],
        ...uses.map((use) => replace(use, use.text === a ? b : a)),
      );
    }
}

const chainOf = (piece: Piece): Piece[] =>
  piece.kind === "binary" ? [...chainOf(piece.parts[0]), piece.parts[1]] : [];
