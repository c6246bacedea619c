import type { Piece } from "@mazestep/compiler";
import { prefix, splice, type Edit } from "../source/edits";
import { around, calledName, nameOf, partsOf, targetOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isAlike, isVoid } from "../source/types";
import { change, type Change } from "./change";

const FAMILIES = [
  ["toupper", "tolower"],
  ["isupper", "islower", "isalpha", "isdigit", "isalnum", "isspace"],
  ["min", "max"],
  ["fmin", "fmax"],
  ["floor", "ceil", "round"],
  ["abs", "fabs"],
  ["strcpy", "strcat"],
  ["front", "back"],
  ["push_back", "push_front"],
  ["pop_back", "pop_front"],
  ["lower_bound", "upper_bound"],
];

export function* wrongFunction(piece: Piece, survey: Survey): Iterable<Change> {
  const name = calledName(piece);
  if (name === undefined) return;
  const [callee] = piece.parts;
  const rename = (other: string): Edit =>
    splice(callee, callee.text.length - name.length, callee.text.length, other);
  const own = survey.calleeOf(piece);
  const isSameShape = (other: Piece): boolean => {
    const [ours, theirs] = [own ?? other, other].map((each) => partsOf(each, "parameters"));
    const isSameResult = isVoid(other) ? isVoid(piece) : isAlike(other, piece);
    return (
      isSameResult &&
      ours.length === theirs.length &&
      ours.every((each, i) => isAlike(each, theirs[i]))
    );
  };
  const others = own
    ? survey.functions.filter(isSameShape).map(nameOf)
    : (FAMILIES.find((family) => family.includes(name)) ?? []);
  for (const other of others.filter((each) => each !== name && each !== "main"))
    yield change(
      "wrong-function",
      3.2,
      piece,
      rename(other),
      ...(other === "fabs" ? survey.layout.including(piece, "math.h") : []),
    );
  if (name === "malloc" && piece.parts.length === 2)
    yield change(
      [
        "no-start-value",
        nameOf(
          around(piece)
            .map((outer) => targetOf(outer) ?? outer)
            .find(({ name }) => name) ?? piece,
        ),
      ],
      2.2,
      piece,
      rename("calloc"),
      prefix(piece.parts[1], "1, "),
    );
}
