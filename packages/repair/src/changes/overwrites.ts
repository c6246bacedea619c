import type { Piece } from "@mazestep/compiler";
import { prefix, replace, splice, withOperator } from "../source/edits";
import { functionOf, hasOperator, loopsAround, mentions, nameOf, sidesOf } from "../source/pieces";
import { targetOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isCppString, isInteger, isNumber } from "../source/types";
import { change, type Change } from "./change";

/** `sum = x` for `sum += x`, the other way round, and a step whose value is used. */
export function* overwrites(piece: Piece, survey: Survey): Iterable<Change> {
  const [target, value] = piece.parts;
  if (piece.kind === "increment") yield* steps(piece, survey);
  if (piece.kind !== "assignment" || !(isNumber(target) || isCppString(target))) return;
  const mistake = ["overwrites", target.text] as const;
  if (!hasOperator(piece, "=")) {
    yield change(
      "operator",
      mentions(value, target.text) ? 1.5 : 3.6,
      piece,
      withOperator(piece, "="),
    );
    return;
  }
  const isRepeated = loopsAround(piece).length > 0 || survey.recurses(functionOf(piece) ?? piece);
  if (/^=[-+]/.test(piece.text.slice(sidesOf(piece)[0].length).trimStart()) && isRepeated) {
    const at = piece.text.indexOf("=", target.text.length);
    yield change(mistake, 1, piece, splice(piece, at, at + 2, `${piece.text[at + 1]}=`));
  }
  if (mentions(value, target.text) || value.text === "0" || piece.parent?.role === "first") return;
  for (const [index, operator] of (isNumber(target) ? ["+=", "*=", "-="] : ["+="]).entries())
    yield change(
      mistake,
      (isRepeated ? 2.3 : 4) + index * 0.4,
      piece,
      withOperator(piece, operator),
    );
  if (isRepeated && isInteger(target) && target.kind === "name")
    yield change(mistake, 3.6, piece, prefix(value, `${target.text} * 10 + `));
}

function* steps(step: Piece, survey: Survey): Iterable<Change> {
  const { parent, role } = step;
  const [target] = step.parts;
  const sign = step.operator?.text ?? "";
  if (role === "expression" || role === "next" || parent?.kind === "comma") {
    yield change("wrong-constant", 4.5, step, replace(step, `${target.text} ${sign[0]}= 2`));
    const amounts = isNumber(target)
      ? survey.inScope(step).filter((each) => isNumber(each) && nameOf(each) !== target.text)
      : [];
    for (const amount of amounts)
      yield change(
        "wrong-variable",
        5.2,
        step,
        replace(step, `${target.text} ${sign[0]}= ${nameOf(amount)}`),
      );
    return;
  }
  const mistake = ["step-in-expression", target.text] as const;
  const isSuspect =
    parent !== null && (survey.isRecursive(parent) || targetOf(parent)?.text === target.text);
  yield change(mistake, isSuspect ? 0.5 : 3, step, replace(step, `${target.text} ${sign[0]} 1`));
  yield change(
    mistake,
    2.4,
    step,
    replace(step, step.start === target.start ? sign + target.text : target.text + sign),
  );
  yield change(mistake, 3.2, step, replace(step, target.text));
}
