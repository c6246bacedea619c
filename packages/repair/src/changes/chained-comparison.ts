import type { Piece } from "@mazestep/compiler";
import { prefix, suffix, type Edit } from "../source/edits";
import { isComparison, isConstant, sidesOf, within } from "../source/pieces";
import { change, type Change } from "./change";

/** `a < x < b`, and `c == 'a' || 'e'`. */
export function* chainedComparison(piece: Piece): Iterable<Change> {
  const chained = (edit: Edit): Change => ({
    ...change("chained-comparison", 0, piece, edit),
    likeness: "chain",
  });
  if (isComparison(piece) && isComparison(piece.parts[0]) && !piece.text.startsWith("(")) {
    const middle = piece.parts[0].parts[1];
    yield chained(suffix(piece.parts[0], ` && ${middle.text}`));
  }
  if (piece.parent?.kind !== "logical" || piece.role !== "right" || !isConstant(piece)) return;
  const model = within(piece.parent.parts[0]).filter(isComparison).at(-1);
  if (model) yield chained(prefix(piece, `${sidesOf(model)[0]} ${model.operator?.text} `));
}
