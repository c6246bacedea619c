import type { Piece } from "@mazestep/compiler";
import { replace, withOperator } from "../source/edits";
import { hasOperator, isBinary, partOf, within } from "../source/pieces";
import { prints } from "../source/streams";
import { change, type Change } from "./change";

/** A loop counts up where it must count down, as when it shifts an array, or the other way round. */
export function* direction(piece: Piece): Iterable<Change> {
  const [first, test, next] = ["first", "test", "next"].map((role) => partOf(piece, role));
  if (
    piece.kind !== "for" ||
    !first ||
    !test ||
    next?.kind !== "increment" ||
    !isBinary(test, "<", "<=", ">", ">=")
  )
    return;
  const start = within(first).find(
    ({ role, parent }) =>
      role === "initialiser" || (role === "right" && parent?.kind === "assignment"),
  );
  const [counter, bound] = test.parts;
  if (!start || counter.text !== next.parts[0].text) return;
  const isUp = hasOperator(next, "++");
  const last = hasOperator(test, "<", ">") ? `${bound.text} ${isUp ? "-" : "+"} 1` : bound.text;
  const edits = [
    replace(start, last.replace(/ (?:\+ 1 - 1|- 1 \+ 1)$/, "")),
    withOperator(test, isUp ? ">=" : "<="),
    replace(bound, start.text),
  ];
  yield change(
    "direction",
    prints(piece) ? 3.9 : 3.1,
    piece,
    ...edits,
    withOperator(next, isUp ? "--" : "++"),
  );
}
