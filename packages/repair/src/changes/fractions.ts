import type { Piece } from "@mazestep/compiler";
import { prefix, replace, suffix, type Edit } from "../source/edits";
import { around, functionOf, hasOperator, isBinary, isOneOf, sidesOf } from "../source/pieces";
import { tight } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isCount, isFloat, isInteger } from "../source/types";
import { change, isExpected, type Change, type Clues } from "./change";

/** A fraction is lost, cut off where it should be rounded, or expected to be exact. */
export function* fractions(piece: Piece, survey: Survey, clues: Clues): Iterable<Change> {
  const isCut =
    piece.parent !== null &&
    isOneOf(piece.parent, "cast", "variable", "assignment", "return") &&
    isCount(piece.parent.kind === "return" ? (functionOf(piece) ?? piece) : piece.parent);
  if (isCut && isFloat(piece))
    yield change(
      "rounding",
      2.6,
      piece,
      replace(piece, `round(${piece.text})`),
      ...survey.layout.including(piece, "math.h"),
    );
  if (isBinary(piece, "==", "!=") && piece.parts.some(isFloat)) {
    const [left, right] = piece.parts;
    const test = `fabs(${left.text} - ${tight(right)}) ${hasOperator(piece, "==") ? "<" : ">="} 1e-6`;
    yield change(
      "rounding",
      2,
      piece,
      replace(piece, test),
      ...survey.layout.including(piece, "math.h"),
    );
  }
  if (!isBinary(piece, "/") || !isInteger(piece)) return;
  const doubt = around(piece).some(isFloat) || isExpected(clues, /\d\.\d/) ? 0.8 : 4.4;
  yield { ...change("integer-division", doubt, piece, asFraction(piece)), likeness: "/" };
  const [left, right] = sidesOf(piece);
  if (piece.parts[0].kind !== "constant")
    yield change(
      "rounding",
      4.3,
      piece,
      replace(
        piece,
        `(${left} + ${/^\d+$/.test(right) ? Number(right) - 1 : `${right} - 1`}) / ${right}`,
      ),
    );
}

/** Makes a division of whole numbers keep its fraction. */
export function asFraction(division: Piece): Edit {
  const constant = [...division.parts].reverse().find(({ text }) => /^\d+$/.test(text));
  return constant ? suffix(constant, ".0") : prefix(division, "(double)");
}
