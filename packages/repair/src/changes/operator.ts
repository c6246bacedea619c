import type { Piece } from "@mazestep/compiler";
import { replace, withOperator } from "../source/edits";
import { isBinary, isConstant, isOneOf, tight, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isFloat, isInteger, isNumber, isPointer } from "../source/types";
import { change, type Change } from "./change";

/** What each is most often written for, likeliest first. */
const MEANT: Readonly<Partial<Record<string, readonly string[]>>> = {
  "+": ["-", "*"],
  "-": ["+"],
  "*": ["+", "/"],
  "/": ["%", "*", "-"],
  "%": ["/"],
  "&": ["|", "%"],
  "|": ["&"],
  "^": ["*", "&"],
  "<<": [">>"],
  ">>": ["<<"],
};

export function* operator(piece: Piece, survey: Survey): Iterable<Change> {
  const at = piece.operator;
  if (!at || !(isNumber(piece) || isPointer(piece))) return;
  if (piece.kind === "increment")
    yield change("operator", 2.6, at, withOperator(piece, at.text === "++" ? "--" : "++"));
  if (!isNumber(piece)) return;
  if (piece.kind === "unary" && at.text === "-")
    yield change("operator", 4, at, withOperator(piece, ""));
  if (!isOneOf(piece, "binary", "assignment")) return;
  const tail = piece.kind === "assignment" ? "=" : "";
  for (const [index, other] of (MEANT[tail ? at.text.slice(0, -1) : at.text] ?? []).entries())
    if (other !== "%" || isInteger(piece))
      yield change("operator", 2.8 + index * 0.6, at, withOperator(piece, other + tail));

  const [left, right] = piece.parts;
  if (isBinary(piece, "^")) {
    // `^` binds less than `+`, so the power is of what stands next to it.
    const nearest = (side: Piece, end: 0 | 1): Piece =>
      isBinary(side, "+", "-", "*", "/") ? nearest(side.parts[end], end) : side;
    const [base, power] = [nearest(left, 1), nearest(right, 0)];
    const between = survey.layout.spanning(base, power);
    const isBare = /^\s*\^\s*$/.test(survey.layout.between(base, power).text);
    const times = Number(power.text);
    const product = Array.from({ length: times === 2 || times === 3 ? times : 0 }, () =>
      tight(isBare ? base : left),
    ).join(" * ");
    if (product)
      yield {
        ...change("operator", 0.5, at, replace(isBare ? between : piece, product)),
        likeness: "power",
      };
  }
  if (isBinary(piece, "-") && !isBinary(piece.parent, "+", "-") && !isConstant(right)) {
    const [name, header] = isFloat(piece) ? ["fabs", "math.h"] : ["abs", "stdlib.h"];
    if (piece.parent?.kind !== "subscript")
      yield change(
        "sign",
        4.6,
        piece,
        replace(piece, `${name}(${piece.text})`),
        ...survey.layout.including(piece, header),
      );
  }
  if (
    isBinary(piece, "%") &&
    isBinary(piece.parent, "==") &&
    piece.parent?.parts[1].text === "1" &&
    right.text === "2"
  )
    yield change(
      "sign",
      1.8,
      piece,
      withOperator(piece.parent, "!="),
      replace(piece.parent.parts[1], "0"),
    );
  if (isBinary(piece, "%") && within(left).some((each) => isBinary(each, "-")))
    yield change(
      "sign",
      3.6,
      piece,
      replace(piece, `(${piece.text} + ${tight(right)}) % ${tight(right)}`),
    );
}
