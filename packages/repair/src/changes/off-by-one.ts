import type { Piece } from "@mazestep/compiler";
import { replace, splice, suffix, withOperator } from "../source/edits";
import { functionOf, isBinary, isComparison, isInLoopHeader, isOneOf } from "../source/pieces";
import { isTarget, isTest, nameOf, partOf, sidesOf, tight, within } from "../source/pieces";
import { isPrinting } from "../source/streams";
import { isCount } from "../source/types";
import { change, type Change } from "./change";

export function* offByOne(piece: Piece): Iterable<Change> {
  if (piece.kind === "for") yield* shiftedLoop(piece);
  if (!isCount(piece) || isTarget(piece)) return;
  const doubt = doubtAt(piece);
  if (doubt === null) return;
  if (/^-?\d{1,9}$/.test(piece.text)) {
    for (const step of [1, -1]) {
      const value = Number(piece.text) + step;
      yield change(
        "off-by-one",
        doubt - 0.5 + (value < 0 ? 0.6 : 0),
        piece,
        replace(piece, String(value)),
      );
    }
  } else if (isBinary(piece, "+", "-") && piece.parts[1].text === "1") {
    yield change(
      "off-by-one",
      doubt - 0.6,
      piece,
      splice(piece, sidesOf(piece)[0].length, piece.text.length, ""),
    );
  } else if (isBinary(piece, "+", "-") && /^[1-9]\d{0,8}$/.test(piece.parts[1].text)) {
    const amount = piece.parts[1];
    for (const step of [-1, 1])
      yield change("off-by-one", doubt, piece, replace(amount, String(Number(amount.text) + step)));
  } else if (
    !isOneOf(piece, "logical", "conditional", "assignment", "comma", "variable", "function") &&
    !isComparison(piece)
  ) {
    const { parent } = piece;
    const isBound = isBinary(parent, "*", "/", "%") || isBinary(piece, "<<", ">>", "&", "|", "^");
    for (const step of [" - 1", " + 1"])
      yield change(
        "off-by-one",
        doubt,
        piece,
        isBound ? replace(piece, `(${tight(piece)}${step})`) : suffix(piece, step),
      );
  }
}

/** Null where another change says the same, or where no number can be added. */
function doubtAt(piece: Piece): number | null {
  const { parent, role } = piece;
  if (!parent || isTest(piece) || role === "length") return null;
  if (parent.kind === "subscript") return 2.9;
  if (isComparison(parent)) return role === "left" ? null : isInLoopHeader(piece) ? 2.6 : 3.1;
  if (isBinary(parent, "+", "-"))
    return piece.kind === "constant" && piece.text !== "1" ? 4 : piece.text === "1" ? 4.6 : null;
  if (isBinary(parent, "*", "/", "%")) return piece.kind === "constant" ? 4.2 : 4.8;
  if (isPrinting(parent)) return 4.4;
  if (parent.kind === "call") return 3.3;
  if (role === "initialiser" || parent.kind === "assignment")
    return isInLoopHeader(piece) ? 3.1 : 3.5;
  if (parent.kind === "parenthesised") return 3.5;
  return parent.kind === "return" && nameOf(functionOf(piece) ?? piece) !== "main" ? 3.9 : null;
}

/** Counting from 1 to n, where it should be from 0 to below n, or the other way round. */
function* shiftedLoop(loop: Piece): Iterable<Change> {
  const [first, test] = [partOf(loop, "first"), partOf(loop, "test")];
  const start = first && within(first).at(-1);
  if (!first || !start || !test) return;
  const shift = (value: string, operator: string): Change =>
    change("off-by-one", 2.6, loop, replace(start, value), withOperator(test, operator));
  if (start.text === "1" && isBinary(test, "<=")) yield shift("0", "<");
  if (start.text === "0" && isBinary(test, "<")) yield shift("1", "<=");
  if (isBinary(test, ">") && start.kind === "name")
    yield change("off-by-one", 2.8, loop, suffix(start, " - 1"), withOperator(test, ">="));
}
