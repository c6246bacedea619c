import type { Piece, Stretch } from "@mazestep/compiler";
import { bodyOf, contains, nameOf, partOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isAlike, isVoid } from "../source/types";
import { change, type Change } from "./change";

/** A function that has a result runs off its end. */
export function* missingReturn(piece: Piece, survey: Survey): Iterable<Change> {
  if (piece.kind !== "function" || !piece.type || isVoid(piece) || nameOf(piece) === "main") return;
  const body = bodyOf(piece);
  const last = body.parts.at(-1);
  if (!last || alwaysReturns(last)) return;
  const end = closingOf(body);
  const variables = survey
    .inScope({ ...last, start: last.end })
    .filter((each) => isAlike(each, piece) && contains(piece, each));
  for (const value of [...survey.plainValues(piece), ...variables.map(nameOf)])
    yield change(
      ["missing-return", nameOf(piece)],
      0.6,
      end,
      survey.layout.atEnd(body, `return ${value};`),
    );
}

export function alwaysReturns(statement: Piece | undefined): boolean {
  if (statement?.kind === "block") return alwaysReturns(statement.parts.at(-1));
  if (statement?.kind !== "if") return statement?.kind === "return";
  return alwaysReturns(bodyOf(statement)) && alwaysReturns(partOf(statement, "otherwise"));
}

function closingOf({ file, end, line, text }: Piece): Stretch {
  return { file, start: end - 1, end, line: line + text.split(/\r\n?|\n/).length - 1, text: "}" };
}
