import type { Piece } from "@mazestep/compiler";
import { replace } from "../source/edits";
import { functionOf, nameOf, partOf, partsOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import { change, type Change } from "./change";

/** A declaration that was meant to assign to a variable from further out. */
export function* hiddenVariable(piece: Piece, survey: Survey): Iterable<Change> {
  const { parent, name } = piece;
  if (piece.kind !== "variable" || parent?.kind !== "declaration" || !name || !functionOf(piece))
    return;
  const isOuter = (other: Piece): boolean => nameOf(other) === name.text;
  const isMember = survey.pieces.some(
    (each) => each.kind === "variable" && isOuter(each) && each.parent?.role === "node",
  );
  if (!isMember && !survey.inScope(parent).some(isOuter)) return;
  const value = partOf(piece, "initialiser");
  const rest = partsOf(parent, "declarators").filter((each) => each !== piece);
  const code = [
    ...(rest.length > 0
      ? [`${parent.specifiers?.text} ${rest.map(({ text }) => text).join(", ")};`]
      : []),
    ...(value
      ? [name.text + survey.layout.spanning({ ...name, start: name.end }, piece).text + ";"]
      : []),
  ];
  yield change(
    ["hidden-variable", name.text],
    parent.role === "first" ? 2.5 : 1,
    piece,
    replace(parent, code.join(" ")),
  );
}
