import type { Piece } from "@mazestep/compiler";
import { prefix, replace } from "../source/edits";
import { functionOf, hasOperator, isBinary, isComparison, isConstant } from "../source/pieces";
import { isOneOf, mentions, nameOf, sidesOf, tight, unique, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isAlike, isCharacter, isCount, isNumber, isPointer } from "../source/types";
import { change, wasFound, type Change, type Clues } from "./change";

/** A test lets through an index that is out of range, a null pointer, or a value that it should skip. */
export function* missingCondition(piece: Piece, survey: Survey, clues: Clues): Iterable<Change> {
  const owner = functionOf(piece);
  if (piece.role !== "test" || !owner || isOneOf(piece.parent, "switch")) return;
  const inside = within(piece);
  const indexes = inside.filter(
    ({ role, parent }) =>
      role === "right" && parent?.kind === "subscript" && !isConstant(parent.parts[1]),
  );
  const limits = unique(
    within(owner)
      .filter((each) => isBinary(each, "<", ">="))
      .map(({ parts }) => parts[1].text),
  );
  const inScope = survey.inScope(piece).filter(isCount).map(nameOf);
  const guards: [holds: string, fails: string, doubt: number][] = [];
  const rangeDoubt =
    wasFound(clues, "out-of-bounds") || wasFound(clues, "uninitialised-read") ? 2.8 : 5;
  for (const index of unique(indexes.map(({ text }) => text))) {
    const later = index.replace(/ *- *1$/, "");
    guards.push(
      later === index
        ? [`${index} >= 0`, `${index} < 0`, rangeDoubt]
        : [`${later} > 0`, `${later} == 0`, rangeDoubt - 0.3],
    );
    for (const limit of unique([...limits, ...inScope]).filter((each) => each !== index))
      guards.push([
        `${index} < ${limit}`,
        `${index} >= ${limit}`,
        rangeDoubt + (limits.includes(limit) ? 0 : 0.6),
      ]);
  }
  if (wasFound(clues, "null-dereference"))
    for (const pointer of inside.filter((each) => each.role === "object" && isPointer(each))) {
      const [none] = survey.plainValues(pointer);
      guards.push([`${pointer.text} != ${none}`, `${pointer.text} == ${none}`, 2]);
    }
  const rest = hasOperator(piece, "||") ? tight(piece) : piece.text;
  for (const [holds, fails, doubt] of guards) {
    if (piece.text.includes(holds) || piece.text.includes(fails)) continue;
    yield change("missing-condition", doubt, piece, replace(piece, `${holds} && ${rest}`));
    if (piece.parent?.kind === "if")
      yield change("missing-condition", doubt + 0.2, piece, prefix(piece, `${fails} || `));
  }
  yield* missingLetter(piece, clues);
  for (const value of inside.filter(
    (each) => isComparison(each.parent) && isNumber(each) && !isConstant(each),
  )) {
    const others = isCharacter(value)
      ? ["'\\0'", "'\\n'", "' '"]
      : survey
          .inScope(piece)
          .filter((each) => isAlike(each, value) && !mentions(piece, nameOf(each)))
          .map(nameOf);
    for (const other of others)
      yield change(
        "missing-condition",
        isCharacter(value) ? 4.5 : 6,
        piece,
        replace(piece, `${rest} && ${value.text} != ${other}`),
      );
    if (isCount(value) && piece.parent?.kind === "if")
      for (const test of ["> 0", "> 1"])
        yield change(
          "missing-condition",
          5.5,
          piece,
          replace(piece, `${rest} && ${value.text} ${test}`),
        );
  }
}

/** A test for some characters leaves one out. It must be one that a failing case has in its input. */
function* missingLetter(test: Piece, { printouts }: Clues): Iterable<Change> {
  const last = within(test)
    .filter((each) => isBinary(each, "==", "!=") && /^'.*'$/.test(each.parts[1].text))
    .at(-1);
  if (!last) return;
  const joint = hasOperator(last, "==") ? "||" : "&&";
  const characters = unique(
    printouts.flatMap(({ input }) => input.slice(0, 200).match(/[ -&(-[\]-~\t\n]/g) ?? []),
  );
  for (const character of characters.filter((each) => !test.text.includes(`'${each}'`))) {
    const more = `${last.text} ${joint} ${sidesOf(last)[0]} ${last.operator?.text} '${character === '"' ? character : JSON.stringify(character).slice(1, -1)}'`;
    const isLoose = joint === "||" && hasOperator(last.parent, "&&");
    yield change("forgotten-value", 4.6, test, replace(last, isLoose ? `(${more})` : more));
  }
}
