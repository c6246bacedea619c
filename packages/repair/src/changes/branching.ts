import type { Piece, Stretch } from "@mazestep/compiler";
import { edited, prefix, replace, splice, suffix } from "../source/edits";
import { returning } from "../source/layout";
import { bodyOf, following, functionOf, isJump, loopsAround, partOf } from "../source/pieces";
import { unique } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isVoid } from "../source/types";
import { change, type Change } from "./change";

/** The wrong word among `if`, `else`, `while`, `break`, `continue` and `return`. */
export function* branching(piece: Piece, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  const owner = functionOf(piece);
  if (!owner) return;
  if (isJump(piece) && loopsAround(piece).length > 0) {
    const returns = (isVoid(owner) ? [""] : survey.plainValues(owner).slice(0, 2)).map(returning);
    for (const jump of ["continue;", "break;", ...(piece.kind === "return" ? [] : returns)])
      yield change(
        "wrong-jump",
        jump.startsWith("return") ? 3.4 : 2.3,
        piece,
        replace(piece, jump),
      );
  }
  if (piece.kind === "while") {
    yield change("if-or-loop", 4, piece, splice(piece, 0, "while".length, "if"));
    const [test, body] = piece.parts;
    yield change(
      "first-round",
      3.3,
      piece,
      replace(piece, `do ${body.text} while (${test.text});`),
    );
  }
  if (piece.kind === "do")
    yield change(
      "first-round",
      3,
      piece,
      replace(piece, `while (${piece.parts[1].text}) ${piece.parts[0].text}`),
    );
  if (piece.kind !== "if") return;
  const otherwise = partOf(piece, "otherwise");
  if (!otherwise) yield change("if-or-loop", 3.2, piece, splice(piece, 0, "if".length, "while"));
  if (otherwise) {
    const gap = layout.between(bodyOf(piece), otherwise);
    const apart = layout.gapAt(piece);
    const whole = edited(piece.text, [replace(gap, apart)], piece.start);
    if (piece.parent?.kind === "block")
      yield change(
        "extra-else",
        otherwise.kind === "if" ? 2.7 : 3.8,
        otherwise,
        replace(piece, whole),
      );
    yield* laterArmFirst(piece, survey);
  }
  const inner = bodyOf(piece);
  const dangling = inner.kind === "if" && !otherwise ? partOf(inner, "otherwise") : undefined;
  if (dangling) {
    const text = edited(
      piece.text,
      [prefix(inner, "{ "), suffix(bodyOf(inner), " }")],
      piece.start,
    );
    yield change("missing-braces", 1.5, dangling, replace(piece, text));
  }
  const later = following(piece);
  if (lastArmOf(piece).parts.length > 2 || later.length === 0 || later[0].kind === "declaration")
    return;
  // Each `if` in a row may lack its `else`.
  const row = later.findIndex(({ kind }) => kind !== "if");
  for (const count of unique([1, Math.max(1, row < 0 ? later.length : row)])) {
    const whole = layout.spanning(piece, later[count - 1]);
    const text = edited(
      whole.text,
      later.slice(0, count).map((each) => prefix(each, "else ")),
      whole.start,
    );
    yield change(
      "missing-else",
      later[0].kind === "if" ? 2.3 : 3.2,
      later[0],
      replace(whole, text),
    );
  }
}

function lastArmOf(piece: Piece): Piece {
  const otherwise = partOf(piece, "otherwise");
  return otherwise?.kind === "if" ? lastArmOf(otherwise) : piece;
}

/** A narrow test that stands after a wider one is never reached. */
function* laterArmFirst(piece: Piece, { layout }: Survey): Iterable<Change> {
  const armOf = (each: Piece): Stretch => layout.spanning(each, bodyOf(each));
  for (let arm = partOf(piece, "otherwise"); arm?.kind === "if"; arm = partOf(arm, "otherwise")) {
    const text = edited(
      piece.text,
      [replace(armOf(piece), armOf(arm).text), replace(armOf(arm), armOf(piece).text)],
      piece.start,
    );
    yield change("order", 2.9, piece, replace(piece, text));
  }
}
