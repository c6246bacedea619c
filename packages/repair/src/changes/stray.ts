import type { Piece } from "@mazestep/compiler";
import { edited, replace } from "../source/edits";
import { following, isJump, isOneOf, isStatement } from "../source/pieces";
import type { Survey } from "../source/survey";
import { change, type Change } from "./change";

/** A statement too many, a semicolon that ends an `if` or a loop, or braces that are only meant. */
export function* stray(piece: Piece, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  if (!isStatement(piece)) return;
  if (
    isOneOf(piece, "expression", "break", "continue", "return", "if") &&
    piece.role !== "otherwise"
  )
    yield change(
      "stray-statement",
      piece.kind === "if" ? 4.4 : isJump(piece) ? 3 : 3.4,
      piece,
      layout.without(piece),
    );

  const later = following(piece);
  const tail = tailOf(piece);
  if (tail === piece || later.length === 0) return;
  if (tail.kind === "empty") {
    const whole = layout.spanning(piece, later[0]);
    const text = edited(whole.text, [replace(tail, "")], whole.start);
    yield { ...change("stray-semicolon", 0, tail, replace(whole, text)), likeness: ";" };
  }
  if (tail.kind === "block" || !tail.parent) return;
  const depth = layout.depthOf(tail.parent);
  const isIndented = (each: Piece): boolean =>
    layout.depthOf(each) > depth || !layout.beginsLine(each);
  const count = later.findIndex((each) => !isIndented(each));
  const meant = later.slice(0, count < 0 ? later.length : count);
  const last = meant.at(-1);
  if (!last || tail.kind === "empty") return;
  const whole = layout.spanning(piece, last);
  const header = whole.text.slice(0, tail.start - whole.start).trimEnd();
  const closing = last.line === piece.line ? " }" : `\n${layout.indentOf(tail.parent)}}`;
  const braced = /\/\/.*$/.test(header) ? `${header}\n{` : `${header} {`;
  const edit = replace(whole, braced + whole.text.slice(header.length) + closing);
  yield { ...change("missing-braces", 0.3, tail.parent, edit), likeness: "{}" };
}

/** The innermost statement that this one ends with. */
function tailOf(statement: Piece): Piece {
  const last = statement.parts.at(-1);
  return last && isOneOf(statement, "if", "for", "while", "range-for") ? tailOf(last) : statement;
}
