import type { Piece } from "@mazestep/compiler";
import { replace } from "../source/edits";
import { bodyOf, functionOf, hasOperator, isConstant, isJump, itemsOf } from "../source/pieces";
import { loopsAround, rootOf, tight, unique, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isNumber } from "../source/types";
import { change, type Change } from "./change";
import { constantsFor } from "./constants-for";

/** A search marks where it has been and does not test for that, or tests for a mark that it never sets. */
export function* ownMark(piece: Piece, survey: Survey): Iterable<Change> {
  const owner = functionOf(piece);
  if (piece.role !== "test" || !piece.parent || piece.parent.kind !== "if" || !owner) return;
  const isSearch = survey.recurses(owner) || loopsAround(piece).length > 1;
  if (!isSearch) return;
  const marks = within(owner).filter(
    (each) =>
      hasOperator(each, "=") && each.parts[0].kind === "subscript" && isConstant(each.parts[1]),
  );
  const cells = within(piece).filter((each) => each.kind === "subscript" && isNumber(each));
  const refuses = isJump(itemsOf(bodyOf(piece.parent)).at(-1));
  const indexesOf = (cell: Piece): string => cell.text.slice(rootOf(cell).text.length);
  for (const {
    parts: [marked, value],
  } of marks) {
    const name = rootOf(marked).text;
    for (const indexes of unique([...cells, marked].map(indexesOf))) {
      const test = `${name}${indexes} ${refuses ? "==" : "!="} ${value.text}`;
      const whole = refuses
        ? `${piece.text} || ${test}`
        : `${hasOperator(piece, "||") ? tight(piece) : piece.text} && ${test}`;
      const isSameCell = cells.some((cell) => cell.text === name + indexes);
      yield change(
        ["own-mark", name],
        (survey.recurses(owner) ? 1.2 : 3) + (isSameCell ? 0 : cells.length > 0 ? 0.3 : 1),
        piece,
        replace(piece, whole),
      );
    }
  }
  for (const cell of cells) yield* neverMarked(cell, piece.parent, refuses, marks, survey);
}

function* neverMarked(
  cell: Piece,
  guard: Piece,
  refuses: boolean,
  marks: readonly Piece[],
  survey: Survey,
): Iterable<Change> {
  const name = rootOf(cell).text;
  const { layout } = survey;
  const isMarked = marks.filter(({ parts }) => rootOf(parts[0]).text === name).length > 1;
  const value = survey.plainValues(cell)[1];
  const doubt = isMarked ? 5 : 2.8;
  for (const mark of unique([value, ...constantsFor(cell, survey)])) {
    const code = `${cell.text} = ${mark};`;
    yield change(
      ["not-marked", name],
      doubt,
      guard,
      refuses ? layout.after(guard, code) : layout.atStart(bodyOf(guard), code),
    );
  }
}
