import type { Piece } from "@mazestep/compiler";
import { prefix, splice, type Edit } from "../source/edits";
import { argumentsOf, bodyOf, calledName, effectOf, following, functionOf } from "../source/pieces";
import { isComparison, isOneOf, loopsAround, nameOf, partOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isAlike, isCharacter, isInteger, isNumber, isVoid } from "../source/types";
import { change, type Change } from "./change";
import { alwaysReturns } from "./missing-return";

/** A statement works out a value and keeps nothing of it. */
export function* droppedResult(piece: Piece, survey: Survey): Iterable<Change> {
  const effect = effectOf(piece) ?? (piece.role === "next" ? piece : undefined);
  if (effect?.kind === "binary" && isNumber(effect) && !isComparison(effect)) {
    const [left] = effect.parts;
    yield change(["missing-update", left.text], 0, effect, prefix(effect, `${left.text} = `));
  }
  const owner = functionOf(piece);
  if (effect?.kind !== "call" || !effect.type || isVoid(effect) || !owner) return;
  const name = calledName(effect) ?? "";
  if (
    !survey.calleeOf(effect) &&
    !/^(?:to(?:upp|low)er|f?abs|sqrt|pow|realloc|substr|max|min)$/.test(name)
  )
    return;
  const using = (doubt: number, ...edits: Edit[]): Change =>
    change(["dropped-result", name], doubt, piece, ...edits);
  const call = effect.text;

  if (isAlike(owner, effect) && nameOf(owner) !== "main") {
    yield using(
      following(piece).length > 0 || loopsAround(piece).length > 0 ? 0.8 : 0,
      prefix(piece, "return "),
    );
    const [no, yes] = survey.plainValues(owner);
    // The braces keep an `else` below with its own `if`.
    const hasElse = piece.role === "body" && piece.parent && partOf(piece.parent, "otherwise");
    const guard = (doubt: number, before: string, after: string, more: Edit[]): Change =>
      using(
        doubt,
        prefix(piece, `${hasElse ? "{ " : ""}if (${before}`),
        splice(piece, call.length, piece.text.length, `${after}${hasElse ? " }" : ""}`),
        ...more,
      );
    // A result that nobody used may be missing at the function's end too.
    const body = bodyOf(owner);
    const ending = (value: string): Edit[] =>
      alwaysReturns(body) ? [] : [survey.layout.atEnd(body, `return ${value};`)];
    if (isInteger(owner)) {
      yield guard(0.5, "", `) return ${yes};`, ending(no));
      yield guard(1, "!", `) return ${no};`, ending(yes));
    }
  }
  const object = effect.parts[0].kind === "member" ? [effect.parts[0].parts[0]] : [];
  for (const [index, given] of [...argumentsOf(effect), ...object].entries()) {
    const fits =
      isAlike(given, effect) || (isCharacter(given) && isInteger(effect)) || name === "realloc";
    if (fits && isOneOf(given, "name", "member", "subscript"))
      yield { ...using(1, prefix(piece, `${given.text} = `)), likeness: `argument ${index}` };
  }
  for (const variable of survey.inScope(piece).filter((each) => isAlike(each, effect)))
    for (const operator of isNumber(effect) ? ["+=", "=", "*="] : ["="])
      yield using(1.2, prefix(piece, `${nameOf(variable)} ${operator} `));
}
