import { declarationText, type Piece } from "@mazestep/compiler";
import { replace } from "../source/edits";
import { calledName, contains, effectOf, following, isLoop, isSameCode } from "../source/pieces";
import { isTarget, loopsAround, nameOf, namesIn, partOf, targetOf, unique } from "../source/pieces";
import { within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { change, type Change } from "./change";

/** A value is overwritten and then needed: a swap with no third variable, or a number that a loop used up. */
export function* lostValue(piece: Piece, survey: Survey): Iterable<Change> {
  if (isLoop(piece)) yield* usedUp(piece, survey);
  const effect = effectOf(piece);
  const freed =
    calledName(effect) === "free"
      ? effect?.parts.at(1)
      : effect?.kind === "delete"
        ? effect.parts.at(0)
        : undefined;
  const next = following(piece).at(0);
  const { layout } = survey;
  const target = effect?.kind === "assignment" ? effect.parts[0] : undefined;
  const isStale = (each: Piece): boolean =>
    freed
      ? each.kind === "member" && isSameCode(each.parts[0], freed)
      : target !== undefined &&
        isSameCode(each, target) &&
        !isTarget(each) &&
        each.kind === target.kind;
  const stale = next?.kind === "expression" ? within(next).filter(isStale) : [];
  if (stale.length === 0 || !stale[0].type || stale[0].type.kind === "array") return;
  const kept = survey.freeName(piece, "old", "kept");
  const isSwap = next !== undefined && effect?.parts[1]?.text === targetOf(effectOf(next))?.text;
  const saving = layout.before(
    piece,
    `${declarationText(stale[0].type, kept)} = ${stale[0].text};`,
  );
  if (next && (isSwap || freed))
    yield change("order", 0.65, piece, layout.without(piece), layout.after(next, piece.text));
  yield change(
    ["lost-value", (freed ?? stale[0]).text],
    isSwap || freed ? 0.7 : 3,
    piece,
    saving,
    ...stale.map((each) => replace(each, kept)),
  );
}

function* usedUp(loop: Piece, survey: Survey): Iterable<Change> {
  const test = partOf(loop, "test");
  if (!test || loop.parent?.kind !== "block") return;
  for (const variable of unique(namesIn(test).flatMap((use) => survey.variableOf(use) ?? []))) {
    const writes = survey.writesOf(variable).filter((use) => contains(loop, use) && isTarget(use));
    const outer = partOf(loopsAround(loop).at(0) ?? loop, "next");
    const isNeeded = (use: Piece): boolean =>
      use.start > loop.end ||
      (outer !== undefined && !contains(loop, outer) && contains(outer, use));
    const isSetHere =
      contains(loop, variable) || writes.some((use) => use.parent?.parent?.role === "first");
    if (
      !variable.type ||
      isSetHere ||
      writes.length === 0 ||
      !survey.usesOf(variable).some(isNeeded)
    )
      continue;
    const name = nameOf(variable);
    const copy = survey.freeName(loop, "rest", "left");
    const inside = survey.usesOf(variable).filter((use) => contains(loop, use));
    const saving = survey.layout.before(loop, `${declarationText(variable.type, copy)} = ${name};`);
    yield change(["lost-value", name], 2, loop, saving, ...inside.map((use) => replace(use, copy)));
  }
}
