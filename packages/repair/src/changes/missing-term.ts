import type { Piece } from "@mazestep/compiler";
import { replace } from "../source/edits";
import { contains, functionOf, isBinary, isComparison, isConstant } from "../source/pieces";
import { isInLoopHeader, isOneOf, isTarget, isTest, nameOf, sidesOf } from "../source/pieces";
import { tight, unique } from "../source/pieces";
import { isReading } from "../source/streams";
import type { Survey } from "../source/survey";
import { isBool, isCharacter, isCount, isFloat, isInteger, isNumber } from "../source/types";
import { change, type Change } from "./change";

/** A calculation lacks one of its terms, or has one too many. */
export function* missingTerm(piece: Piece, survey: Survey): Iterable<Change> {
  const { parent, role } = piece;
  if (
    !parent ||
    !isNumber(piece) ||
    isBool(piece) ||
    isTarget(piece) ||
    isTest(piece) ||
    !functionOf(piece)
  )
    return;
  if (isBinary(piece, "+", "-", "*", "/", "%") && piece.parts[1].text !== "1")
    for (const [index, side] of sidesOf(piece).entries())
      yield change("extra-term", 3.7 + index * 0.5, piece, replace(piece, side));

  const isBound = isComparison(parent) && role === "right";
  const isIndex = parent.kind === "subscript";
  const isStored = role === "initialiser" || isOneOf(parent, "assignment", "return");
  const isWhole = isBound || isIndex || isStored || (parent.kind === "call" && !isReading(parent));
  if (
    !isWhole ||
    (isConstant(piece) && !isBound) ||
    isOneOf(piece, "logical", "conditional", "assignment") ||
    isComparison(piece)
  )
    return;
  const add = (doubt: number, operator: string, term: string): Change =>
    change(
      "missing-term",
      doubt,
      piece,
      replace(piece, `${"+-".includes(operator) ? piece.text : tight(piece)} ${operator} ${term}`),
    );
  const isLoopBound = isBound && isInLoopHeader(piece);
  if (isConstant(piece) && !isLoopBound) return;
  yield* [add(isLoopBound ? 3.2 : 5, "/", "2"), add(5.2, "*", "2")];
  if (isInteger(piece) && !isLoopBound) yield* [add(4.8, "%", "10"), add(4.8, "/", "10")];
  if (isFloat(piece) && isStored) yield add(4.8, "*", "100");
  const wraps = isInteger(piece) && isBinary(piece, "+", "*");
  for (const variable of survey
    .inScope(piece)
    .filter((each) => isNumber(each) && (isFloat(piece) || isCount(each)))) {
    const name = nameOf(variable);
    if (contains(variable, piece)) continue;
    for (const operator of ["-", "+"])
      yield add(isLoopBound || isIndex ? 4.7 : 5.4, operator, name);
    if (isStored) yield* [add(5.5, "*", name), add(5.9, "/", name)];
    if (wraps) yield add(4.9, "%", name);
  }
  if (!wraps) return;
  const moduli = survey.pieces.filter(
    (each) => isBinary(each.parent, "%", "/") && each.role === "right" && isConstant(each),
  );
  for (const modulus of unique(moduli.map(({ text }) => text))) yield add(4.6, "%", modulus);
  // A letter that is moved on must come round to the start of the alphabet.
  const [letter, shift] = piece.parts;
  for (const first of isCharacter(letter) ? ["'a'", "'A'"] : [])
    yield {
      ...change(
        "missing-term",
        3.4,
        piece,
        replace(piece, `(${letter.text} - ${first} + ${shift.text}) % 26 + ${first}`),
      ),
      likeness: "wrap",
    };
}
