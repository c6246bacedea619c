import type { Piece } from "@mazestep/compiler";
import { replace, suffix, withOperator } from "../source/edits";
import { calledName, hasOperator, isBinary, isComparison, isConstant } from "../source/pieces";
import { isLoop, isOneOf, isTarget, nameOf, namesIn, partOf, targetOf } from "../source/pieces";
import { unique, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isCharacter, isCount, isCString, isInteger } from "../source/types";
import { change, type Change } from "./change";

/** A string with no end, strings compared by address, and a digit taken for its character. */
export function* strings(piece: Piece, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  if (isComparison(piece)) {
    const [left, right] = piece.parts;
    const test = `strcmp(${left.text}, ${right.text}) ${piece.operator?.text} 0`;
    if (isCString(left) && isCString(right))
      yield {
        ...change(
          "string-compare",
          0.3,
          piece,
          replace(piece, test),
          ...layout.including(piece, "string.h"),
        ),
        likeness: "strcmp",
      };
    if (isCharacter(left) && right.kind === "string")
      yield change("wrong-constant", 0, right, replace(right, `'${right.text.slice(1, -1)}'`));
    if (calledName(left) === "strcmp" && /^-?1$/.test(right.text) && hasOperator(piece, "=="))
      yield change(
        "comparison",
        1,
        piece,
        withOperator(piece, right.text === "1" ? ">" : "<"),
        replace(right, "0"),
      );
  }
  const isLetterTest =
    isComparison(piece) &&
    piece.parts.every(isCharacter) &&
    !/'[^a-z]/i.test(piece.parts[1].text.slice(0, 2));
  if (isLetterTest || (isBinary(piece, "-") && /^'a'$/i.test(piece.parts[1].text))) {
    const folding = /^'[A-Z]/.test(piece.parts[1].text) ? "toupper" : "tolower";
    const edits = piece.parts
      .filter((each) => !isConstant(each))
      .map((each) => replace(each, `${folding}(${each.text})`));
    yield {
      ...change("letter-case", 3.3, piece, ...edits, ...layout.including(piece, "ctype.h")),
      likeness: folding,
    };
  }
  if (isLoop(piece)) yield* unterminated(piece, survey);
  yield* digits(piece);
}

function* unterminated(loop: Piece, survey: Survey): Iterable<Change> {
  const written = within(loop)
    .flatMap((each) => targetOf(each) ?? [])
    .filter((each) => each.kind === "subscript" && isCString(each.parts[0]));
  for (const {
    parts: [text, index],
  } of written) {
    const ends = survey.inScope(loop).filter(isCount).map(nameOf);
    const bound = partOf(loop, "test")?.parts.at(1);
    const own = namesIn(index).map((each) => each.text);
    for (const end of unique([
      ...own.filter((each) => ends.includes(each)),
      ...(bound && isCount(bound) ? [bound.text] : []),
      ...ends,
    ]))
      yield change(
        ["unterminated", text.text],
        own.includes(end) ? 1.2 : 1.6,
        loop,
        survey.layout.after(loop, `${text.text}[${end}] = '\\0';`),
      );
  }
}

function* digits(piece: Piece): Iterable<Change> {
  const { parent } = piece;
  if (!parent || !isInteger(piece) || isTarget(piece)) return;
  const to = (doubt: number, text: string): Change => ({
    ...change("digit-character", doubt, piece, replace(piece, text)),
    likeness: text.slice(-6),
  });
  const other = parent.parts.find((each) => each !== piece);
  const isBesideCharacter =
    other !== undefined &&
    isCharacter(other) &&
    (isComparison(parent) || parent.kind === "assignment");
  if (/^\d$/.test(piece.text) && isBesideCharacter)
    yield { ...to(2, `'${piece.text}'`), likeness: "quote" };
  if (/^'\d'$/.test(piece.text)) yield { ...to(2.6, piece.text[1]), likeness: "unquote" };
  if (isConstant(piece)) return;
  const isCounted =
    isOneOf(parent, "assignment", "variable", "return", "subscript") ||
    isBinary(parent, "+", "*", "%");
  const bracketed = (text: string): string => (parent.kind === "binary" ? `(${text})` : text);
  if (isCharacter(piece) && isCounted && !isCharacter(parent)) {
    yield to(2.2, bracketed(`${piece.text} - '0'`));
    if (parent.kind === "subscript")
      yield change("wrong-constant", 2.4, piece, suffix(piece, " - 'a'"));
  }
  if (isCount(piece) && isBesideCharacter && parent.kind === "assignment")
    yield to(2.2, `${piece.text} + '0'`);
}
