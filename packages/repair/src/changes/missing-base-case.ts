import type { Piece } from "@mazestep/compiler";
import { returning } from "../source/layout";
import { bodyOf, isOneOf, nameOf, partsOf, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isAlike, isCount, isCString, isPointer, isVoid } from "../source/types";
import { change, wasFound, type Change, type Clues } from "./change";

/** A function lacks the test for its smallest input. */
export function* missingBaseCase(piece: Piece, survey: Survey, clues: Clues): Iterable<Change> {
  if (piece.kind !== "function" || nameOf(piece) === "main") return;
  const parameters = partsOf(piece, "parameters").filter(({ name }) => name);
  const counts = parameters.filter(isCount).map(nameOf);
  const bounds = survey.inScope(bodyOf(piece)).filter(isCount).map(nameOf);
  const tests = [
    ...counts.flatMap((n) => [`${n} == 0`, `${n} < 0`, `${n} <= 0`, `${n} == 1`, `${n} <= 1`]),
    ...parameters
      .filter(isPointer)
      .map((each) =>
        isCString(each)
          ? `*${nameOf(each)} == '\\0'`
          : `${nameOf(each)} == ${survey.plainValues(each)[0]}`,
      ),
  ];
  const isRecursive = survey.recurses(piece);
  const pairs = counts.flatMap((a) =>
    bounds.filter((b) => a !== b).flatMap((b) => [`${a} > ${b}`, `${a} >= ${b}`]),
  );
  const given = parameters.filter((each) => isAlike(each, piece)).map(nameOf);
  const values = isVoid(piece) ? [""] : [...survey.plainValues(piece), ...given];
  const hasFaulted = wasFound(clues, "stack-overflow") || wasFound(clues, "null-dereference");
  const isGuarded = within(piece).some((each) => isOneOf(each, "if", "conditional"));
  const doubt = isRecursive ? (isGuarded ? 0 : -2) + (hasFaulted ? 2.6 : 4.5) : 4.2;
  const mistake = [isRecursive ? "missing-base-case" : "special-case", nameOf(piece)] as const;
  for (const test of isRecursive ? [...tests, ...pairs] : tests)
    for (const [index, value] of values.entries()) {
      const edit = survey.layout.atStart(bodyOf(piece), `if (${test}) ${returning(value)}`);
      yield change(mistake, doubt + (pairs.includes(test) ? 0.5 : 0) + index / 10, piece, edit);
    }
}
