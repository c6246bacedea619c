import type { Piece } from "@mazestep/compiler";
import { hasOperator, isBinary, isConstant, rootOf, unique } from "../source/pieces";
import type { Survey } from "../source/survey";

/** The constants that the program compares with, or stores in, the same variable. */
export function constantsFor(subject: Piece, survey: Survey): string[] {
  const root = rootOf(subject).text;
  const found = survey.pieces
    .filter(
      (piece) =>
        isBinary(piece, "==", "!=") || (piece.kind === "assignment" && hasOperator(piece, "=")),
    )
    .filter(
      ({ parts: [left, right] }) =>
        rootOf(left).text === root && left.kind === subject.kind && isConstant(right),
    );
  return unique(found.map(({ parts }) => parts[1].text));
}
