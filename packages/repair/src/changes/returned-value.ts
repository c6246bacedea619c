import type { Piece } from "@mazestep/compiler";
import { prefix, replace } from "../source/edits";
import { contains, functionOf, isConstant, nameOf, partsOf, unique } from "../source/pieces";
import { within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { elementOf, isAlike, isCount, isNumber, isPointer, membersOf } from "../source/types";
import { change, type Change } from "./change";

/** A `return` gives the wrong plain value, or forgets its own share of the answer. */
export function* returnedValue(piece: Piece, survey: Survey): Iterable<Change> {
  const owner = functionOf(piece);
  const value = piece.kind === "return" ? piece.parts.at(0) : undefined;
  if (!owner || !value || nameOf(owner) === "main") return;
  const mistake = ["returned-value", nameOf(owner)] as const;
  const variables = survey
    .inScope(piece)
    .filter((each) => isAlike(each, owner) && contains(owner, each));
  if (isConstant(value) || value.kind === "name") {
    const doubt = survey.recurses(owner) ? 2.2 : 2.8;
    for (const other of survey.plainValues(owner))
      yield change(mistake, doubt + (isConstant(value) ? 0 : 0.8), piece, replace(value, other));
    for (const other of variables)
      yield change(mistake, doubt + 0.4, piece, replace(value, nameOf(other)));
  }
  if (!isNumber(owner)) return;
  const elements = unique(
    within(owner)
      .filter((each) => each.kind === "subscript" && isNumber(each))
      .map(({ text }) => text),
  );
  for (const node of partsOf(owner, "parameters").filter(isPointer))
    elements.push(
      ...membersOf(node)
        .filter(isNumber)
        .map(({ name }) => `${nameOf(node)}->${name}`),
      ...(isNumber({ type: elementOf(node) }) ? [`*${nameOf(node)}`] : []),
    );
  for (const count of variables.filter(isCount)) elements.push(`${nameOf(count)} % 10`);
  const arrays = partsOf(owner, "parameters").filter((each) =>
    isAlike({ type: elementOf(each) }, owner),
  );
  if (isConstant(value))
    for (const other of unique([...arrays.map((each) => `${nameOf(each)}[0]`), ...elements]))
      yield change(mistake, 3.2, piece, replace(value, other));
  if (survey.isRecursive(value))
    for (const share of ["1", ...variables.map(nameOf), ...elements])
      for (const operator of share === "1" ? ["+"] : ["+", "*"])
        yield change(mistake, 3, piece, prefix(value, `${share} ${operator} `));
}
