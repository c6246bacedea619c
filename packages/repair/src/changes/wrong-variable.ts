import type { Piece } from "@mazestep/compiler";
import { replace, suffix } from "../source/edits";
import { bodyOf, calledName, contains, functionOf, hasOperator } from "../source/pieces";
import { isConstant, isInLoopHeader, isOneOf, isTarget, loopsAround } from "../source/pieces";
import { nameOf, partOf, statementOf, unique, within } from "../source/pieces";
import { isPrinted } from "../source/streams";
import type { Survey } from "../source/survey";
import { isAlike, isChangeable, isCount, isCString, isFloat, isNumber } from "../source/types";
import { isPointer, membersOf } from "../source/types";
import { change, type Change } from "./change";

/** Another variable, member or element of the same type, also in the place of a constant. */
export function* wrongVariable(piece: Piece, survey: Survey): Iterable<Change> {
  const owner = functionOf(piece);
  if (!owner || !piece.type || piece.role === "callee" || piece.role === "length") return;
  const swap = (doubt: number, text: string): Change =>
    change("wrong-variable", doubt, piece, replace(piece, text));
  if (piece.kind === "member") yield* otherMembers(piece);
  const isName = piece.kind === "name" || (piece.kind === "macro" && isConstant(piece));
  const isValue =
    isNumber(piece) &&
    (isOneOf(piece, "constant", "subscript", "size-of") ||
      calledName(piece) === "strlen" ||
      /^sizeof.*\/ *sizeof/.test(piece.text));
  if (piece.text === "endl" || isOneOf(piece.parent, "list", "case") || (!isName && !isValue))
    return;
  if (piece.parent?.kind === "return" && nameOf(owner) === "main") return;

  const own = survey.variableOf(piece);
  const base =
    (own && piece.kind === "name" && isOnlyOfItsKind(piece, own, survey) ? 1 : 0) +
    (isName ? 3.3 : piece.kind === "constant" ? 4.3 : piece.text.startsWith("sizeof") ? 2 : 4.8);
  const fits = (other: Piece): boolean =>
    isAlike(other, piece) || (isFloat(piece) && isCount(other) && !isTarget(piece));
  for (const other of survey
    .inScope(piece)
    .filter((each) => fits(each) && each !== own && (isChangeable(each) || !isTarget(piece))))
    yield swap(base - likelihood(other, piece, survey), nameOf(other));
  if (isTarget(piece) && piece.kind === "name" && own) return;
  // A loop or a call often starts or ends one beside a variable.
  const isStart = isInLoopHeader(piece)
    ? piece.role !== "left" && !isTarget(piece)
    : piece.role === "operands" && survey.calleeOf(piece.parent ?? piece);
  for (const other of isStart && isCount(piece) ? survey.inScope(piece).filter(isCount) : [])
    for (const step of other === own ? [] : ["+ 1", "- 1"])
      yield swap(piece.kind === "constant" ? 4.4 : 5, `${nameOf(other)} ${step}`);

  // Macros, enumerators and a class's members are not among the variables.
  const isOtherName = (each: Piece): boolean =>
    each.kind === "name"
      ? !survey.variableOf(each) && each.role !== "callee"
      : each.kind === "macro" && isConstant(each);
  const texts = (pieces: readonly Piece[]): string[] =>
    unique(pieces.filter(fits).map(({ text }) => text)).filter((text) => text !== piece.text);
  const macros = isCount(piece)
    ? survey.macros.filter(
        ({ body, parameters }) => parameters.length === 0 && /^\d+$/.test(body[0].text),
      )
    : [];
  if (!isTarget(piece) || !own)
    for (const text of unique([
      ...texts(within(owner).filter(isOtherName)),
      ...macros.map(({ name }) => name),
    ]))
      yield swap(base + (own ? 0.6 : -0.3), text);
  const isPath = (each: Piece): boolean =>
    isOneOf(each, "subscript", "member") &&
    each.role !== "callee" &&
    survey.isInReach(each, piece) &&
    !contains(each, piece);
  for (const text of texts(within(owner).filter(isPath)))
    yield swap(text.includes(`[${piece.text}]`) ? 3.6 : 5.6, text);
  if (
    piece.kind === "name" &&
    isCount(piece) &&
    !isPrinted(piece) &&
    !hasOperator(piece.parent, "&")
  )
    for (const value of ["0", "1"]) yield swap(5.4, value);
  if (piece.kind === "name" && isPointer(piece) && !isTarget(piece)) yield* links(piece);
  if (piece.kind === "size-of" && isCString(piece.parts[0]))
    yield change(
      "wrong-function",
      1.5,
      piece,
      replace(piece, `strlen(${piece.parts[0].text})`),
      ...survey.layout.including(piece, "string.h"),
    );
}

/** Without its only read, or its only change in a loop, a variable would be there for nothing. */
function isOnlyOfItsKind(use: Piece, variable: Piece, survey: Survey): boolean {
  const writes = survey.writesOf(variable);
  if (!writes.includes(use)) return survey.usesOf(variable).length === writes.length + 1;
  const builds = (each: Piece): boolean =>
    !hasOperator(each.parent, "=") || !isConstant(each.parent?.parts[1] ?? each);
  return writes.filter(builds).every((each) => each === use);
}

/** A variable that is never read, or a counter that its own loop does not use, is waiting for a use. */
function likelihood(other: Piece, use: Piece, survey: Survey): number {
  const uses = survey.usesOf(other);
  if (uses.length === survey.writesOf(other).length) return 1.4;
  const loop = loopsAround(use).find((each) => {
    const next = partOf(each, "next");
    return (
      uses.some((one) => isTarget(one) && one.parent === next) ||
      contains(partOf(each, "first") ?? use, other)
    );
  });
  if (!loop) return 0;
  const isOwnHeader = statementOf(use) === loop && use.role !== "right";
  return isOwnHeader || !uses.some((each) => contains(bodyOf(loop), each)) ? 1.2 : 0.3;
}

function* otherMembers(piece: Piece): Iterable<Change> {
  const [object] = piece.parts;
  for (const member of membersOf(object))
    if (piece.name && isAlike(member, piece))
      yield change("wrong-variable", 3.2, piece, replace(piece.name, member.name));
  if (isPointer(piece) && isAlike(piece, object))
    yield change("off-by-one", 2.8, piece, replace(piece, object.text));
}

/** A node, where the one after it is meant. */
function* links(pointer: Piece): Iterable<Change> {
  for (const member of membersOf(pointer).filter((each) => isAlike(each, pointer)))
    yield change("off-by-one", 3.4, pointer, suffix(pointer, `->${member.name}`));
}
