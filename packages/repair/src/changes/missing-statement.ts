import type { Piece } from "@mazestep/compiler";
import { bodyOf, contains, functionOf, isJump, isLoop, isOneOf } from "../source/pieces";
import { isStatement, namesIn, within } from "../source/pieces";
import { isReadInto, prints, reads } from "../source/streams";
import type { Survey } from "../source/survey";
import { isCount } from "../source/types";
import { change, type Change } from "./change";

/** A statement that the function has at one place is needed at another too. */
export function* missingStatement(piece: Piece, survey: Survey): Iterable<Change> {
  const owner = functionOf(piece);
  if (
    !owner ||
    !isStatement(piece) ||
    isJump(piece) ||
    isOneOf(piece, "block", "labelled", "empty") ||
    piece.role === "otherwise"
  )
    return;
  const isSmall = (each: Piece): boolean =>
    isStatement(each) &&
    (each.kind === "expression" ||
      (each.kind === "if" && !within(each).some((part) => isLoop(part) || isJump(part))));
  for (const model of within(owner).filter(
    (each) => isSmall(each) && survey.isInReach(each, { ...piece, start: piece.end }),
  )) {
    // What a loop does at the end of each group is still to be done for the last group.
    const isLastGroup = isLoop(piece) && contains(piece, model) && model.parent !== bodyOf(piece);
    const edit = survey.layout.after(piece, model.text);
    if (isLastGroup) yield change("last-group", 3.5, piece, edit);
    else if (model !== piece && !prints(model)) yield change("missing-statement", 6.2, piece, edit);
  }
  if (!reads(piece) || piece.kind !== "expression") return;
  for (const { text } of namesIn(piece).filter((use) => isCount(use) && isReadInto(use)))
    yield change(
      "sign",
      4.2,
      piece,
      survey.layout.after(piece, `if (${text} < 0) ${text} = -${text};`),
    );
}
