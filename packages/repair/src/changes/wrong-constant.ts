import type { Piece } from "@mazestep/compiler";
import { replace } from "../source/edits";
import { around, functionOf, hasOperator, unique, within } from "../source/pieces";
import { isPrinted } from "../source/streams";
import { change, type Change } from "./change";

/** Bases, and the numbers of the calendar, the clock and the alphabet. */
const WELL_KNOWN = ["2", "10", "12", "24", "26", "32", "60", "100", "400", "1000"];

export function* wrongConstant(piece: Piece): Iterable<Change> {
  const { text, parent } = piece;
  const isTruth = text === "true" || text === "false";
  if ((piece.kind !== "constant" && !isTruth) || !parent || piece.role === "length") return;
  if (parent.kind === "return") return;
  const to = (doubt: number, value: string): Change =>
    change("wrong-constant", doubt, piece, replace(piece, value));
  if (around(piece).some(({ kind }) => kind === "list")) {
    if (!/^\d+$/.test(text)) return;
    const whole = hasOperator(parent, "-") ? parent : piece;
    const value = Number(whole.text);
    for (const other of unique([value + 1, value - 1, -value]).filter(Number.isInteger))
      yield change("wrong-constant", 4.4, whole, replace(whole, String(other)));
    return;
  }
  if (isTruth) return yield to(3, text === "true" ? "false" : "true");
  const others = unique(
    within(functionOf(piece) ?? piece)
      .filter(({ kind }) => kind === "constant")
      .map((each) => each.text),
  );
  if (text.startsWith("'")) {
    const letter = text.slice(1, -1);
    const flipped = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
    const near = /^[a-z\d]$/i.test(letter)
      ? [flipped, ...[1, -1].map((step) => String.fromCharCode(letter.charCodeAt(0) + step))]
      : [];
    for (const other of near.filter((each) => /[a-z\d]/i.test(each))) yield to(3.4, `'${other}'`);
    if (isPrinted(piece)) return;
    for (const other of unique([
      "'\\0'",
      "'\\n'",
      "' '",
      ...others.filter((each) => each.startsWith("'")),
    ]))
      yield to(3.9, other);
    return;
  }
  if (text === "0" || text === "1") yield to(3.7, text === "0" ? "1" : "0");
  for (const other of others.filter((each) => /^\d/.test(each))) yield to(5.2, other);
  if (/^[1-9]0+$/.test(text)) yield* [to(4.2, `${text}0`), to(4.2, text.slice(0, -1))];
  if (/^[1-9]\d*[05]$/.test(text))
    for (const step of [10, -10, 5, -5]) yield to(4, String(Number(text) + step));
  if (Number(text) >= 2) for (const other of WELL_KNOWN) yield to(6, other);
}
