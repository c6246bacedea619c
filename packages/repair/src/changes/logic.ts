import type { Piece } from "@mazestep/compiler";
import { replace, withOperator } from "../source/edits";
import { hasOperator, isBinary, isComparison, isOneOf, isTest, sidesOf } from "../source/pieces";
import { tight, within } from "../source/pieces";
import { change, type Change } from "./change";

/** The parts of a condition, and how they are joined. */
export function* logic(piece: Piece): Iterable<Change> {
  if (piece.kind === "logical" && piece.operator) {
    const other = hasOperator(piece, "&&") ? "||" : "&&";
    const [left, right] = sidesOf(piece);
    yield change("and-or", 1.8, piece.operator, withOperator(piece, other));
    yield change("extra-condition", 2.6, piece.parts[1], replace(piece, left));
    yield change("extra-condition", 2.6, piece.parts[0], replace(piece, right));
    if (within(piece.parts[0]).some((each) => isOneOf(each, "subscript", "member")))
      yield change("order", 2.5, piece, replace(piece, `${right} ${piece.operator.text} ${left}`));
  }
  if (isBinary(piece, "&", "|") && isTest(piece))
    yield change("operator", 2, piece, withOperator(piece, hasOperator(piece, "&") ? "&&" : "||"));
  if (piece.kind === "unary" && hasOperator(piece, "!"))
    yield change("reversed-test", 2.8, piece, withOperator(piece, ""));
  else if (isTest(piece) && !isComparison(piece) && !hasOperator(piece.parent, "!"))
    yield change(
      "reversed-test",
      piece.kind === "logical" ? 4.5 : 3,
      piece,
      replace(piece, `!${tight(piece)}`),
    );
}
