import type { Piece } from "@mazestep/compiler";
import { replace, suffix, type Edit } from "../source/edits";
import { around, calledName, nameOf, targetOf, tight, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isCString } from "../source/types";
import { change, wasFound, type Change, type Clues } from "./change";

/** An array or a block has too little room. More room can hide a wrong bound, so bounds go first. */
export function* tooSmall(piece: Piece, _survey: Survey, clues: Clues): Iterable<Change> {
  if (!wasFound(clues, "out-of-bounds")) return;
  const grown = (doubt: number, edit: Edit): Change => ({
    ...change("too-small", doubt, piece, edit),
    likeness: "room",
  });
  if (piece.role === "length") {
    const length = Number(piece.text);
    yield grown(3.8, length ? replace(piece, String(length + 1)) : suffix(piece, " + 1"));
    for (const factor of length ? [10, 100] : [])
      yield { ...grown(4.1, replace(piece, String(length * factor))), likeness: `${factor}` };
  }
  const { parent } = piece;
  if (!parent || !/^(?:m|re)alloc$/.test(calledName(parent) ?? "") || parent.parts.at(-1) !== piece)
    return;
  const receiver = around(parent)
    .map((outer) => (outer.kind === "variable" ? outer : targetOf(outer)))
    .find(Boolean);
  const sizes = within(piece).filter(({ kind }) => kind.startsWith("size-of"));
  if (!receiver) return;
  const size = `sizeof *${receiver.kind === "variable" ? nameOf(receiver) : receiver.text}`;
  if (sizes.length === 0 && !isCString(receiver))
    yield grown(0.5, replace(piece, `${tight(piece)} * ${size}`));
  if (isCString(receiver)) yield grown(1.5, suffix(piece, " + 1"));
  for (const each of sizes) yield grown(1.5, replace(each, size));
}
