import type { Piece } from "@mazestep/compiler";
import { replace, splice, type Edit } from "../source/edits";
import { argumentsOf, bodyOf, calledName, isLoop, loopsAround, sidesOf } from "../source/pieces";
import { statementOf } from "../source/pieces";
import { conversionsOf, isReading } from "../source/streams";
import type { Survey } from "../source/survey";
import { isCppString } from "../source/types";
import { change, type Change } from "./change";

/** Input is read by the word where a line is meant, or a line end is left waiting. */
export function* reading(piece: Piece, survey: Survey): Iterable<Change> {
  if (!isReading(piece)) return;
  const { layout } = survey;
  const read = (doubt: number, ...edits: Edit[]): Change =>
    change("reading", doubt, piece, ...edits);
  const conversions = conversionsOf(piece);
  for (const { literal, from, to, letter, width } of conversions) {
    const isSpaced = literal.text[from - 1] === " ";
    if (/^[c[]/.test(letter) && !isSpaced) yield read(1.2, splice(literal, from, from, " "));
    if (letter === "c" && isSpaced) yield read(3.5, splice(literal, from - 1, from, ""));
    if (letter === "s") yield read(2.2, splice(literal, from, to, ` %${width}[^\\n]`));
  }
  const literal = conversions.at(0)?.literal;
  const bare = conversions.map(({ from, to }) => literal?.text.slice(from, to));
  if (
    literal &&
    /[^\s"]/.test(bare.reduce((rest: string, each = "") => rest.replace(each, ""), literal.text))
  )
    yield read(1.8, replace(literal, `"${bare.join(" ")}"`));

  const statement = statementOf(piece);
  const name = calledName(piece);
  const [first] = argumentsOf(piece);
  if (!statement) return;
  const isOwnStatement = !isLoop(statement);
  const skip =
    name === "getline"
      ? `${first?.text.includes("cin") ? first.text : piece.parts[0].parts[0]?.text}.ignore();`
      : "getchar();";
  if (name !== undefined && conversions.length === 0)
    for (const place of [statement, ...loopsAround(statement)])
      yield read(1.5, layout.before(place, skip));
  if (name === "fgets" && first) {
    const trim = `${first.text}[strcspn(${first.text}, "\\n")] = '\\0';`;
    const edit = isOwnStatement
      ? layout.after(statement, trim)
      : layout.atStart(bodyOf(statement), trim);
    yield { ...read(1.7, edit, ...layout.including(piece, "string.h")), likeness: "trim" };
  }
  if (piece.kind === "binary" && isCppString(piece.parts[1])) {
    const [stream, text] = sidesOf(piece);
    const std = stream.startsWith("std::") ? "std::" : "";
    yield read(2.2, replace(piece, `${std}getline(${stream}, ${text})`));
    yield read(2.3, replace(piece, `${std}getline(${stream} >> ${std}ws, ${text})`));
  }
}
