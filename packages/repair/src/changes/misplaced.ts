import type { Piece } from "@mazestep/compiler";
import type { Edit } from "../source/edits";
import { around, bodyOf, following, isJump, isLoop, isOneOf, isStatement } from "../source/pieces";
import { mentions, nameOf, preceding } from "../source/pieces";
import type { Survey } from "../source/survey";
import { change, type Change } from "./change";

/** A statement on the wrong side of a brace, or of its neighbour. */
export function* misplaced(piece: Piece, survey: Survey): Iterable<Change> {
  if (
    !isStatement(piece) ||
    isOneOf(piece, "block", "empty", "labelled") ||
    piece.role === "otherwise"
  )
    return;
  const { layout } = survey;
  const moved = (doubt: number, edit: Edit): Change =>
    change("misplaced", doubt, piece, layout.without(piece), edit);
  const [earlier, later] = [preceding(piece), following(piece)];
  const isDeclaration = piece.kind === "declaration";
  const weight = piece.kind === "expression" ? 0 : 0.4;

  const holder = piece.parent?.kind === "block" ? piece.parent.parent : null;
  if (
    holder &&
    isStatement(holder) &&
    survey.isInReach(piece, holder) &&
    !isDeclaration &&
    earlier.length + later.length > 0
  ) {
    const outer = [holder, ...around(holder)].find(({ role }) => role !== "otherwise") ?? holder;
    yield moved((later.length === 0 ? 2.6 : 4.2) + weight, layout.after(outer, piece.text));
    if (!isJump(piece))
      yield moved((earlier.length === 0 ? 2.7 : 4.4) + weight, layout.before(outer, piece.text));
  }
  const isHolder = (each: Piece | undefined): each is Piece =>
    each !== undefined && (isLoop(each) || each.kind === "if");
  const [before, after] = [earlier.at(-1), later.at(0)];
  if (isHolder(before) && !isDeclaration)
    yield moved(3 + weight, layout.atEnd(bodyOf(before), piece.text));
  if (isHolder(after) && !isJump(piece))
    yield moved(3.1 + weight, layout.atStart(bodyOf(after), piece.text));

  if (isJump(piece)) return;
  for (const [index, other] of later.slice(0, REACH).entries()) {
    if (isOneOf(other, "labelled") || isJump(other)) break;
    const isMoved =
      !isDeclaration ||
      !later
        .slice(0, index + 1)
        .some((each) => mentions(each, nameOf(piece.parts.at(-1) ?? piece)));
    if (isMoved)
      yield change(
        "order",
        3.1 + index * 0.6,
        piece,
        layout.without(piece),
        layout.after(other, piece.text),
      );
  }
  for (const [index, other] of earlier.slice(-REACH, -1).reverse().entries())
    if (!isDeclaration && survey.isInReach(piece, other))
      yield change(
        "order",
        3.8 + index * 0.6,
        piece,
        layout.without(piece),
        layout.before(other, piece.text),
      );
}

/** How many neighbours a statement is moved past. */
const REACH = 3;
