import type { Piece } from "@mazestep/compiler";
import { replace, suffix, type Edit } from "../source/edits";
import { around, calledName, functionOf, hasOperator, isBinary } from "../source/pieces";
import { isConstant, isInLoopHeader, isTarget, loopsAround, nameOf } from "../source/pieces";
import { partOf, rootOf, unique, within } from "../source/pieces";
import { isReadInto } from "../source/streams";
import type { Survey } from "../source/survey";
import { isFloat, isNumber } from "../source/types";
import { change, wasFound, type Change, type Clues } from "./change";

/** A variable has no first value, or the wrong one. */
export function* startValue(piece: Piece, survey: Survey, clues: Clues): Iterable<Change> {
  const isDeclared =
    piece.kind === "variable" && piece.role === "declarators" && piece.type !== null;
  const isSet =
    hasOperator(piece, "=") && piece.role === "expression" && piece.parts[0].kind === "name";
  const variable = isDeclared ? piece : isSet ? survey.variableOf(piece.parts[0]) : undefined;
  if (!variable || isInLoopHeader(piece)) return;
  const name = nameOf(variable);
  const value = isSet ? piece.parts[1] : partOf(piece, "initialiser");
  if (!value) return yield* missing(variable, survey, clues);
  const isStart =
    isDeclared ||
    survey.writesOf(variable).some((use) => loopsAround(use).length > loopsAround(piece).length);
  if (!isStart || !isNumber(variable) || !(isConstant(value) || value.kind === "subscript")) return;
  const to = (doubt: number, text: string, ...more: Edit[]): Change =>
    change(["wrong-start", name], doubt, piece, replace(value, text), ...more);
  for (const [index, other] of survey.plainValues(variable).entries())
    yield to(index < 2 ? 2.1 : 2.9, other);
  if (!isBest(variable, survey)) return;
  for (const first of firstElements(variable, survey)) yield to(1.6, first);
  for (const [extreme, ...includes] of extremes(variable, piece, survey))
    yield to(1.8, extreme, ...includes);
}

function* missing(variable: Piece, survey: Survey, clues: Clues): Iterable<Change> {
  const name = nameOf(variable);
  const isGlobal = !functionOf(variable);
  const isBlamed = clues.findings.some(
    (finding) =>
      finding.kind === "uninitialised-read" &&
      new RegExp(`\\b${name.replace(/\W/g, ".")}\\b`).test(finding.expression ?? ""),
  );
  if (!isGlobal && !wasFound(clues, "uninitialised-read")) return;
  const isFilled = survey.usesOf(variable).some(isReadInto);
  const doubt = isGlobal ? 3 : (isBlamed ? 0.4 : 2.5) + (isFilled ? 4 : 0);
  const set = (more: number, value: string, ...edits: Edit[]): Change => ({
    ...change(
      [isGlobal ? "wrong-start" : "no-start-value", name],
      doubt + more,
      variable,
      suffix(variable, ` = ${value}`),
      ...edits,
    ),
    likeness: value,
  });
  const values = survey.plainValues(variable).slice(isGlobal ? 1 : 0);
  for (const [index, value] of values.entries()) yield set(index / 10, value);
  if (isBest(variable, survey))
    for (const [extreme, ...includes] of extremes(variable, variable, survey))
      yield set(0.3, extreme, ...includes);
  const { type } = variable;
  if (isGlobal || !(type?.kind === "array" || type?.kind === "struct")) return;
  // Zeroes can hide a loop that reads too far, so an array's are tried after its bounds.
  const isCounted = survey
    .writesOf(variable)
    .some((use) =>
      around(use).some((outer) => hasOperator(outer, "++", "+=") && rootOf(outer.parts[0]) === use),
    );
  const more = isCounted ? 0 : 3.6;
  if (type.kind === "struct" || type.length !== null) return yield set(more, "{0}");
  const clearing = survey.layout.after(
    variable.parent ?? variable,
    `memset(${name}, 0, sizeof ${name});`,
  );
  yield change(
    ["no-start-value", name],
    doubt + more,
    variable,
    clearing,
    ...survey.layout.including(variable, "string.h"),
  );
}

/** Whether it keeps the best so far: it is compared, and then assigned. */
function isBest(variable: Piece, survey: Survey): boolean {
  const isRanked = ({ parent }: Piece): boolean =>
    isBinary(parent, "<", ">", "<=", ">=") || /^f?m(?:in|ax)/i.test(calledName(parent) ?? "");
  const uses = survey.usesOf(variable);
  return (
    isNumber(variable) &&
    uses.some(isRanked) &&
    uses.some((use) => isTarget(use) && hasOperator(use.parent, "="))
  );
}

function firstElements(variable: Piece, survey: Survey): string[] {
  const rivals = survey.usesOf(variable).flatMap(({ parent }) => parent?.parts ?? []);
  const elements = rivals.filter((each) => within(each).some(({ kind }) => kind === "subscript"));
  return unique(
    elements.flatMap(({ text }) => [
      text.replace(/\[[^\]]*\]/g, "[0]"),
      text.replace(/\[[^\]]*\]$/, "[0]"),
    ]),
  );
}

function extremes(variable: Piece, at: Piece, survey: Survey): [string, ...Edit[]][] {
  if (isFloat(variable)) return [["-1e30"], ["1e30"]];
  const includes = survey.layout.including(at, "limits.h");
  const size = variable.type?.kind === "integer" && variable.type.size === 8 ? "LLONG" : "INT";
  return [
    [`${size}_MIN`, ...includes],
    [`${size}_MAX`, ...includes],
  ];
}
