import type { Piece } from "@mazestep/compiler";
import { replace } from "../source/edits";
import { bodyOf, effectOf, hasOperator, isConstant, isOneOf, itemsOf } from "../source/pieces";
import { loopsAround, partOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import { change, type Change } from "./change";

/** The `else` of a test in a loop answers for all the rounds that have not been run. */
export function* earlyAnswer(piece: Piece, survey: Survey): Iterable<Change> {
  const loop = loopsAround(piece).at(0);
  const otherwise = piece.kind === "if" ? partOf(piece, "otherwise") : undefined;
  const { layout } = survey;
  if (!loop) return;
  if (piece.kind === "return" && piece.parent === bodyOf(loop))
    yield change("early-answer", 0.3, piece, layout.without(piece), layout.after(loop, piece.text));
  if (!otherwise || otherwise.kind === "if") return;
  const gap = layout.between(bodyOf(piece), otherwise);
  const dropped = replace(layout.spanning(gap, otherwise), "");
  const items = itemsOf(otherwise);
  const last = items.at(-1);
  const answer = items.filter(({ kind }) => kind !== "break").map(({ text }) => text);
  if (last?.kind === "return")
    yield change("early-answer", 0.5, otherwise, dropped, layout.after(loop, ...answer));
  const setsFlag = (branch: Piece): boolean =>
    itemsOf(branch).some(
      (each) => hasOperator(effectOf(each), "=") && isConstant(each.parts[0].parts[1]),
    );
  const isAnswer = isOneOf(last, "return", "break") || setsFlag(otherwise);
  yield change(
    isAnswer ? "early-answer" : "stray-statement",
    isAnswer ? 1.5 : 4,
    otherwise,
    dropped,
  );
  if (setsFlag(otherwise))
    yield change("early-answer", 2, otherwise, dropped, layout.before(loop, ...answer));
}
