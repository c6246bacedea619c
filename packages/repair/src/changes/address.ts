import type { Piece } from "@mazestep/compiler";
import { prefix, replace, splice, withOperator, type Edit } from "../source/edits";
import { argumentsOf, bodyOf, hasOperator, isConstant, isOneOf, isTarget } from "../source/pieces";
import { nameOf, partsOf, within } from "../source/pieces";
import { conversionsOf } from "../source/streams";
import type { Survey } from "../source/survey";
import { elementOf, isNumber, isPointer } from "../source/types";
import { change, type Change } from "./change";

/** A value where its address is needed, or a pointer where what it points to is meant. */
export function* address(piece: Piece, survey: Survey): Iterable<Change> {
  const scanned = conversionsOf(piece)
    .filter(({ isScanned }) => isScanned)
    .flatMap(({ argument }) => argument ?? []);
  const callee = survey.calleeOf(piece);
  const parameters = callee ? partsOf(callee, "parameters") : [];
  const given = argumentsOf(piece).filter(
    (_, index) => index < parameters.length && isPointer(parameters[index]),
  );
  for (const value of [...scanned, ...given].filter((each) => isNumber(each) && !isConstant(each)))
    yield change(["missing-address", value.text], 0, value, prefix(value, "&"));

  const isPlain = (each: Piece): boolean => isPointer(each) && isNumber({ type: elementOf(each) });
  for (const { argument, letter, isScanned } of conversionsOf(piece)) {
    if (
      !argument ||
      (!isPlain(argument) &&
        !(isScanned && hasOperator(argument, "&") && isPointer(argument.parts[0])))
    )
      continue;
    if (!hasOperator(argument, "&")) {
      if (!isScanned && !"sp".includes(letter))
        yield change(["pointer-for-value", argument.text], 0, argument, prefix(argument, "*"));
    } else if (isScanned ? isPointer(argument.parts[0]) : letter !== "p")
      yield change(["pointer-for-value", argument.text], 0, argument, withOperator(argument, ""));
  }
  const through = (use: Piece): Edit =>
    replace(use, use.parent?.kind === "increment" ? `(*${use.text})` : `*${use.text}`);
  // A function that exchanges its own copies of two pointers.
  const moved =
    piece.kind === "function"
      ? partsOf(piece, "parameters").filter(
          (each) => isPlain(each) && survey.usesOf(each).some(isTarget),
        )
      : [];
  const spare =
    moved.length > 1 &&
    within(bodyOf(piece)).find(
      (each) => each.kind === "variable" && isPlain(each) && each.text.startsWith("*"),
    );
  if (spare)
    yield change(
      ["pointer-for-value", nameOf(moved[0])],
      1,
      spare,
      splice(spare, 0, 1, ""),
      ...moved.flatMap((each) => survey.usesOf(each)).map(through),
    );
  if (piece.kind !== "variable" || piece.role !== "parameters" || !isPlain(piece)) return;
  const bare = survey
    .usesOf(piece)
    .filter(({ parent }) => isOneOf(parent, "assignment", "increment", "binary"));
  for (const use of bare)
    yield { ...change(["pointer-for-value", use.text], 3, use, through(use)), likeness: "*" };
}
