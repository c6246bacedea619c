import type { Piece } from "@mazestep/compiler";
import { prefix, replace, splice, type Edit } from "../source/edits";
import { calledName, tight, unique, within } from "../source/pieces";
import { conversionsOf, isPrinting, type Conversion } from "../source/streams";
import type { Survey } from "../source/survey";
import { elementOf, isCharacter, isCount, isFloat } from "../source/types";
import { change, type Change, type Clues } from "./change";

const LETTERS: Readonly<Partial<Record<string, string>>> = {
  int: "d",
  long: "ld",
  "long long": "lld",
  "unsigned int": "u",
  "unsigned long": "lu",
  "unsigned long long": "llu",
  char: "c",
  float: "f",
  double: "lf",
};

/** The conversion that fits a type. A precision is kept only where it counts decimals. */
export function withConversion(
  { literal, from, to, width, isScanned }: Conversion,
  type: string,
  precision?: string,
): Edit {
  const letters = type === "double" && !isScanned ? "f" : (LETTERS[type] ?? "d");
  const decimals = precision !== undefined && !isScanned && letters === "f" ? `.${precision}` : "";
  return splice(literal, from, to, `%${width}${decimals}${letters}`);
}

/** How many decimals the expected numbers have. */
export function decimalsIn({ printouts }: Clues): string[] {
  return unique(
    printouts.flatMap(({ expected }) =>
      Array.from(expected.slice(0, 2000).matchAll(/\d\.(\d+)/g), (match) =>
        String(match[1].length),
      ),
    ),
  );
}

/** A value is read or printed with the wrong `%…`, or with the wrong number of decimals. */
export function* conversion(piece: Piece, survey: Survey, clues: Clues): Iterable<Change> {
  for (const each of conversionsOf(piece)) yield* inFormat(each, clues);
  if (piece.role !== "right" || !piece.parent || !isPrinting(piece.parent)) return;
  const to = (...edits: Edit[]): Change => change("conversion", 2.2, piece, ...edits);
  const std = piece.parent.text.startsWith("std::") ? "std::" : "";
  if (calledName(piece) === "setprecision") {
    yield to(prefix(piece, `${std}fixed << `));
    for (const decimals of decimalsIn(clues))
      yield to(replace(piece, `${std}setprecision(${decimals})`));
  }
  if (isFloat(piece))
    for (const decimals of decimalsIn(clues))
      yield {
        ...to(
          prefix(piece, `${std}fixed << ${std}setprecision(${decimals}) << `),
          ...survey.layout.including(piece, "iomanip"),
        ),
        doubt: 2.5,
      };
  if (isCount(piece) && within(piece).some(isCharacter))
    yield to(replace(piece, `(char)${tight(piece)}`));
}

function* inFormat(one: Conversion, clues: Clues): Iterable<Change> {
  const { literal, from, to, letter, width, argument, isScanned } = one;
  const type = argument && (isScanned ? elementOf(argument) : argument.type);
  if (type?.kind !== "integer" && type?.kind !== "float") return;
  const as = (doubt: number, edit: Edit): Change => change("conversion", doubt, literal, edit);
  const isBlamed = clues.findings.some(
    ({ kind, at }) =>
      kind === "format" && at.line >= literal.line - 1 && at.line <= (argument?.line ?? 0),
  );
  const precisions =
    type.kind === "float" && !isScanned ? [...decimalsIn(clues), "0"] : [one.precision];
  for (const precision of precisions)
    yield as(isBlamed ? 0.3 : 2, withConversion(one, type.name, precision));
  if (isScanned) return;
  const spelt = (text: string): Edit => splice(literal, from, to, text);
  if (type.kind === "float") return yield as(3.5, spelt("%g"));
  yield as(3, spelt(letter === "c" ? "%d" : "%c"));
  const rest = literal.text.slice(from + 1 + width.length, to);
  for (const other of ["", "02", "2", "3", "4", "5"])
    yield as(other === "02" ? 3 : 5, spelt(`%${other}${rest}`));
}
