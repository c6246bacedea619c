import type { Piece } from "@mazestep/compiler";
import type { Results } from "../cases/case";
import { around, bodyOf, functionOf, isJump, isLoop, isOneOf, isStatement } from "../source/pieces";
import { partsOf, preceding, statementOf, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isNumber } from "../source/types";
import type { Observation } from "./observe";

/** What each sign adds to a change's doubt. Together they outweigh about two kinds of mistake. */
const ALSO_RUN_BY_PASSING = 0.9;
const MISSED_BY_FAILING = 3;
const PER_HOP = 0.15;
const NO_CAUSE = 1;
const BLAMED = -0.5;

/** Says how unlikely it is that the mistake lies in a piece. Null where no failing case came. */
export function innocence(
  survey: Survey,
  observations: readonly Observation[],
  results: Results,
): (piece: Piece) => number | null {
  const failing = observations.filter(({ isFailing }) => isFailing);
  const passing = observations.filter(({ isFailing }) => !isFailing);
  const lines = results.cases
    .filter(({ verdict }) => verdict !== "right")
    .flatMap(({ findings }) => findings)
    .filter(({ kind }) => kind !== "leak")
    .map(({ at }) => at);
  const blamed = survey.pieces.filter(
    (piece) =>
      isStatement(piece) &&
      piece.kind !== "block" &&
      lines.some(({ file, line }) => file === piece.file && line === piece.line),
  );
  // The stack runs out at a call, but the cause is whatever keeps the recursion from ending.
  const overflows = results.findings.some(({ kind }) => kind === "stack-overflow");
  const hops = hopsFrom([...blamed, ...wrongPrinters(observations, results)], survey);
  return (piece) => {
    const own = statementOf(piece) ?? (piece.kind === "function" ? piece : functionOf(piece));
    if (!own) return ALSO_RUN_BY_PASSING / 2;
    // A declaration with no value takes no step, and a label or a branch matters even where it is not entered.
    const statement = isOneOf(own, "declaration", "labelled", "empty") ? (own.parent ?? own) : own;
    const share = (cases: readonly Observation[]): number =>
      cases.filter(({ reached, isWhole }) => reached.has(statement) || !isWhole).length /
      Math.max(1, cases.length);
    const isBeside =
      share(failing) === 0 &&
      failing.some(({ reached }) => statement.parent && reached.has(statement.parent));
    if (share(failing) === 0 && !isBeside) return null;
    const distance = own.kind === "function" || own.kind === "block" ? 2 : hops.get(own);
    return (
      ALSO_RUN_BY_PASSING * share(passing) +
      (isBeside ? 0.5 : MISSED_BY_FAILING * Math.min(0.5, 1 - share(failing))) +
      (distance === undefined ? NO_CAUSE : Math.min(NO_CAUSE / 2, PER_HOP * distance)) +
      (blamed.includes(own) && !overflows ? BLAMED : 0)
    );
  };
}

/** The statement that printed each first wrong word. Where a word is missing, any could be at fault. */
function wrongPrinters(observations: readonly Observation[], results: Results): Piece[] {
  return observations.flatMap(({ bursts }, index) => {
    const { difference } = results.cases[index];
    const at = difference?.printed?.start;
    const own = bursts.filter(({ start, end }) => at === undefined || (start <= at && at < end));
    return difference ? own.map(({ statement }) => statement) : [];
  });
}

/** The parts of a statement that run as its own step, without the statements inside it. */
const ownParts = (statement: Piece): Piece[] =>
  statement.parts.filter((part) => !isStatement(part)).flatMap(within);

/** How many hops back each statement lies from the wrong value: through writes, guards, calls and results. */
function hopsFrom(seeds: readonly Piece[], survey: Survey): Map<Piece, number> {
  const hops = new Map(seeds.map((seed) => [seed, 0]));
  const followed = new Set<Piece>();
  const causesOf = (source: Piece | undefined): readonly Piece[] => {
    if (!source || followed.has(source)) return [];
    followed.add(source);
    if (source.kind === "function") return within(source).filter(({ kind }) => kind === "return");
    if (source.role === "parameters" && source.parent)
      return [...survey.callsOf(source.parent), ...survey.writesOf(source)];
    // An array or an object can be changed by any call that it is handed to.
    return [
      source,
      ...(isNumber(source) && !survey.isCpp ? survey.writesOf(source) : survey.usesOf(source)),
    ];
  };
  for (const [statement, distance] of hops) {
    const owner = functionOf(statement);
    const causes = [
      ...around(statement)
        .filter((outer) => outer.kind !== "block")
        .slice(0, 1),
      ...preceding(statement).flatMap(within).filter(isJump),
      ...(isLoop(statement) ? within(statement).filter(isJump) : []),
      ...(owner && !followed.has(bodyOf(owner)) ? survey.callsOf(owner) : []),
      ...ownParts(statement).flatMap((part) => {
        const callee = survey.calleeOf(part);
        const handed = callee
          ? partsOf(callee, "parameters").filter((each) => !isNumber(each))
          : [];
        return [survey.variableOf(part), callee, ...handed].flatMap(causesOf);
      }),
    ];
    if (owner) followed.add(bodyOf(owner));
    for (const cause of causes.flatMap((each) => statementOf(each) ?? []))
      if (!hops.has(cause)) hops.set(cause, distance + 1);
  }
  return hops;
}
