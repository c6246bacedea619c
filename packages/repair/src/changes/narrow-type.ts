import type { Piece, Stretch } from "@mazestep/compiler";
import { prefix, replace, type Edit } from "../source/edits";
import { argumentsOf, around, contains, functionOf, isBinary, isOneOf } from "../source/pieces";
import { nameOf, partsOf, unique } from "../source/pieces";
import { conversionsOf, isReadInto } from "../source/streams";
import type { Survey } from "../source/survey";
import { isChangeable, isFloat, isInteger, isNumber, spelling } from "../source/types";
import { change, isExpected, wasFound, type Change, type Clues } from "./change";
import { decimalsIn, withConversion } from "./conversion";
import { asFraction } from "./fractions";

/** A variable's type cannot hold its value. What that value goes on to is widened with it. */
export function* narrowType(piece: Piece, survey: Survey, clues: Clues): Iterable<Change> {
  const overflows = wasFound(clues, "signed-overflow") || isExpected(clues, /\d{10}/);
  if (overflows && isBinary(piece, "*", "+", "<<") && spelling(piece) === "int")
    yield change(["narrow-type", piece.text], 1.5, piece, prefix(piece, "(long long)"));
  if (
    !isOneOf(piece, "variable", "function") ||
    nameOf(piece) === "main" ||
    !isChangeable(piece) ||
    !piece.name
  )
    return;
  const written = wordsOf(piece);
  const wider: [type: string, doubt: number][] = [];
  if (/^(?:int|short|unsigned(?: int)?|float|double)$/.test(written) && overflows)
    wider.push(["long long", 1.2]);
  if (/^(?:int|long|long long)$/.test(written)) {
    const isDivided = sourcesOf(piece, survey).some(
      (use) =>
        around(use).some((outer) => isFloat(outer) || isBinary(outer, "/")) &&
        use.parent?.kind !== "subscript",
    );
    const isRead =
      survey.usesOf(piece).some(isReadInto) &&
      clues.printouts.some(({ input }) => /\d\.\d/.test(input));
    if (isGivenFraction(piece, survey))
      wider.push(["double", isExpected(clues, /\d\.\d/) ? 1.2 : 3]);
    else if (isRead || (isDivided && isExpected(clues, /\d\.\d/))) wider.push(["double", 3]);
  }
  if (written === "float") wider.push(["double", 3.4]);
  if (/^(?:char|short|bool|unsigned(?: int)?|size_t)$/.test(written) && isNumber(piece))
    wider.push(["int", 3.6]);
  for (const [type, doubt] of wider) {
    const reached = flowFrom(piece, survey).filter((each) => wordsOf(each) === written);
    const sets = reached.length > 1 ? [[piece], reached] : [[piece]];
    for (const [index, set] of sets.entries())
      yield change(
        ["narrow-type", nameOf(piece)],
        doubt + index / 5,
        piece,
        ...retyped(set, written, type, survey, clues),
      );
  }
}

const wordsOf = ({ specifiers }: Piece): string =>
  specifiers?.text.replace(/\b(?:static|const)\s+/g, "") ?? "";

/** The names and calls by which a variable or a function gives its value. */
const sourcesOf = (holder: Piece, survey: Survey): readonly Piece[] =>
  holder.kind === "function" ? survey.callsOf(holder) : survey.usesOf(holder);

/** The whole value that a use is part of: an index is no part of its element. */
function valueAround(use: Piece): Piece {
  const { parent, role } = use;
  const isPart =
    parent?.kind === "subscript"
      ? role === "left"
      : isBinary(parent, "+", "-", "*", "/") || isOneOf(parent, "unary", "conditional");
  return parent && isPart && role !== "test" ? valueAround(parent) : use;
}

function receiverOf(value: Piece, survey: Survey): Piece | undefined {
  const { parent, role } = value;
  if (!parent) return undefined;
  if (role === "initialiser") return parent;
  if (parent.kind === "return") return functionOf(parent);
  if (parent.kind === "assignment" && role === "right") return survey.variableOf(parent.parts[0]);
  const callee = survey.calleeOf(parent);
  return callee && partsOf(callee, "parameters").at(argumentsOf(parent).indexOf(value));
}

function flowFrom(holder: Piece, survey: Survey): Piece[] {
  const reached = new Set([holder]);
  for (const each of reached)
    for (const use of sourcesOf(each, survey))
      reached.add(receiverOf(valueAround(use), survey) ?? each);
  return [...reached].filter((each) => nameOf(each) !== "main");
}

function isGivenFraction(holder: Piece, survey: Survey): boolean {
  return survey.pieces.some(
    (each) => (isFloat(each) || isBinary(each, "/")) && receiverOf(each, survey) === holder,
  );
}

function retyped(
  holders: readonly Piece[],
  old: string,
  type: string,
  survey: Survey,
  clues: Clues,
): Edit[] {
  const edits: Edit[] = [];
  const respelt = (words: Stretch | undefined): string => words?.text.replace(old, type) ?? type;
  const declarators = holders.flatMap((holder) => {
    if (holder.kind === "function") return survey.headingsOf(holder);
    return holder.role === "parameters" ? survey.twinsOf(holder) : holder;
  });
  for (const statement of unique(
    declarators.map((each) => (each.role === "declarators" && each.parent) || each),
  )) {
    const all = partsOf(statement, "declarators");
    const { specifiers } = statement;
    if (
      specifiers &&
      (all.every((each) => declarators.includes(each)) ||
        (statement.parent && statement.parent.kind !== "block"))
    ) {
      edits.push(replace(specifiers, respelt(specifiers)));
      continue;
    }
    // Its neighbours, such as a loop's counter, keep their type.
    for (const [index, each] of all.entries()) {
      const words = declarators.includes(each) ? respelt(specifiers) : specifiers?.text;
      const isTurn =
        declarators.includes(each) !== (index > 0 && declarators.includes(all[index - 1]));
      if (isTurn && index > 0)
        edits.push(replace(survey.layout.between(all[index - 1], each), `; ${words} `));
      else if (isTurn && specifiers) edits.push(replace(specifiers, respelt(specifiers)));
    }
  }
  const values = holders.flatMap((holder) => sourcesOf(holder, survey)).map(valueAround);
  for (const conversion of survey.pieces.flatMap(conversionsOf)) {
    if (
      !values.some((value) => value === conversion.argument) ||
      (type !== "double" &&
        "feg".includes(conversion.letter) &&
        old !== "float" &&
        old !== "double")
    )
      continue;
    const precision = conversion.precision ?? decimalsIn(clues).at(0);
    if (conversion.letter !== "c") edits.push(withConversion(conversion, type, precision));
  }
  if (type !== "double") return edits;
  const divisions = survey.pieces.filter(
    (each) =>
      isBinary(each, "/") &&
      isInteger(each) &&
      holders.some((holder) => receiverOf(valueAround(each), survey) === holder),
  );
  const isWidened = (division: Piece): boolean =>
    holders.some((holder) => sourcesOf(holder, survey).some((use) => contains(division, use)));
  return [...edits, ...divisions.filter((each) => !isWidened(each)).map(asFraction)];
}
