import type { Piece } from "@mazestep/compiler";
import { returning } from "../source/layout";
import { bodyOf, functionOf, isJump, isStatement, itemsOf, loopsAround } from "../source/pieces";
import { nameOf, preceding } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isVoid } from "../source/types";
import { change, type Change } from "./change";

/** A branch has dealt with its case, and should leave the function, the loop or the switch. */
export function* goesOn(piece: Piece, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  const before = piece.kind === "labelled" ? preceding(piece).at(-1) : undefined;
  const last = before?.kind === "labelled" ? bodyOf(before) : before;
  if (last && !isJump(itemsOf(last).at(-1)))
    yield {
      ...change("falls-through", 0.5, last, layout.after(last, "break;")),
      likeness: "break",
    };

  const owner = functionOf(piece);
  const isBranch =
    piece.parent?.kind === "if" &&
    isStatement(piece) &&
    !(piece.kind === "if" && piece.role === "otherwise");
  if (!owner || !piece.parent || !isBranch || isJump(itemsOf(piece).at(-1))) return;
  const at = piece.role === "body" ? piece.parent : piece;
  const isInLoop = loopsAround(piece).length > 0;
  if (isInLoop) {
    yield change("loop-goes-on", 2.4, at, layout.atEnd(piece, "break;"));
    yield change("missing-else", 3.5, at, layout.atEnd(piece, "continue;"));
  }
  const isBaseCase = !isInLoop && !survey.recurses(piece) && survey.recurses(owner);
  const values = isVoid(owner)
    ? [""]
    : survey.plainValues(owner).slice(0, nameOf(owner) === "main" ? 1 : 2);
  for (const value of values)
    yield change(
      ["goes-on", nameOf(owner)],
      isBaseCase ? 1 : 3,
      at,
      layout.atEnd(piece, returning(value)),
    );
}
