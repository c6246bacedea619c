import type { Piece } from "@mazestep/compiler";
import { withOperator } from "../source/edits";
import { isComparison, isTest, within } from "../source/pieces";
import { isCharacter, isPointer } from "../source/types";
import { change, type Change } from "./change";

/** Each comparison's neighbour at its boundary, its mirror, and its opposite. */
const RELATIVES: Readonly<Record<string, readonly [string, string, string]>> = {
  "<": ["<=", ">", ">="],
  "<=": ["<", ">=", ">"],
  ">": [">=", "<", "<="],
  ">=": [">", "<=", "<"],
  "==": ["", "", "!="],
  "!=": ["", "", "=="],
};

export function* comparison(piece: Piece): Iterable<Change> {
  const { operator } = piece;
  if (!operator) return;
  if (piece.kind === "assignment" && operator.text === "=" && isTest(piece)) {
    const isMeant = within(piece).some(({ kind }) => kind === "call");
    yield change("assignment-in-test", isMeant ? 3 : 0, operator, withOperator(piece, "=="));
  }
  if (!isComparison(piece)) return;
  if (operator.text === "==" && piece.role === "expression") {
    yield change("comparison-as-statement", 0, operator, withOperator(piece, "="));
    return;
  }
  const [neighbour, mirror, opposite] = RELATIVES[operator.text];
  for (const other of Object.keys(RELATIVES)) {
    const edit = withOperator(piece, other);
    if (other === neighbour) yield change("boundary", 1.9, operator, edit);
    else if (other === mirror) yield change("reversed-test", 2.4, operator, edit);
    else if (other === opposite) yield change("reversed-test", 2.7, operator, edit);
    else if (other !== operator.text && !isPointer(piece.parts[0]))
      yield change(
        "comparison",
        neighbour || isCharacter(piece.parts[0]) ? 3.9 : other.endsWith("=") ? 2.9 : 3.3,
        operator,
        edit,
      );
  }
}
