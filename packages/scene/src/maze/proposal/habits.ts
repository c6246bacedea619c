import { sameCell } from "@mazestep/core";
import { intervalOf, type FunctionCode, type Reader } from "@mazestep/recorder";
import type { Rule } from "../model/binding";
import { cellShape, readCell } from "../memory/cell-shape";
import type { Terrain } from "../memory/terrain";
import type { Fit } from "./grids";
import type { Site } from "./site";

const SAMPLES = 64;

/** Whether the recursion calls itself for blocked cells too, and goes no further from them. */
export function isGuarded(
  { recording }: Site,
  { walk }: Fit,
  terrain: Terrain,
  rule: Rule,
): boolean {
  if (walk.names.cell === undefined) return false;
  const blocked = walk.moves.slice(0, 2 * SAMPLES).flatMap(({ step, isGain, newest }, i) => {
    if (i === 0 || !isGain || !newest) return [];
    return recording.read(step, () => terrain.blocks(newest, rule)) ? [walk.moves.at(i + 1)] : [];
  });
  return blocked.length > 0 && !blocked.some((next) => next?.isGain);
}

/** The test function: the search moves to a cell exactly when this function accepts it. */
export function testOf(site: Site, fit: Fit): string | undefined {
  const callees = site.call.code.instructions.flatMap((each) =>
    each.kind === "call" && !each.callee.isHidden ? [each.callee] : [],
  );
  return [...new Set(callees)].find((code) => code !== site.call.code && isTest(site, fit, code))
    ?.name;
}

function isTest({ recording }: Site, { walk }: Fit, code: FunctionCode): boolean {
  const { moves, names } = walk;
  const parameter = code.parameters
    .filter(({ type }) => type.kind === "struct" && cellShape(type, names))
    .at(-1);
  const shape = parameter && cellShape(parameter.type, names);
  if (!shape || code.result.kind !== "integer") return false;

  const [from, to] = [moves[0].step, moves[moves.length - 1].step];
  const outcomes: { isAccepted: boolean; isEntered: boolean }[] = [];
  const measure = (reader: Reader): null => {
    const frame = outcomes.length < SAMPLES ? reader.top : null;
    const cell = frame && readCell(reader, shape, reader.local(frame, parameter).address);
    const next = cell && moves.find(({ step }) => step > reader.step);
    if (!next) return null;
    outcomes.push({
      isAccepted: reader.scalar(reader.resultOf(frame)) !== 0n,
      isEntered: next.isGain && next.newest !== null && sameCell(next.newest, cell),
    });
    return null;
  };
  for (let i = intervalOf(from); i <= intervalOf(to) && outcomes.length < SAMPLES; i++)
    recording.replay(i, { returns: [code], from, to, measure });
  return (
    new Set(outcomes.map(({ isAccepted }) => isAccepted)).size === 2 &&
    outcomes.every(({ isAccepted, isEntered }) => isAccepted === isEntered)
  );
}

/**
 * Some programs push a cell only as they leave it, so the current cell is not on the stack. This
 * finds the two variables that hold it: those that equal the pushed cell at every push.
 */
export function cellOffTheStack(
  site: Site,
  { walk, grid }: Fit,
): string | [string, string] | undefined {
  const { recording, scope, names, call } = site;
  if (walk.order !== "route" || walk.names.cell !== undefined) return undefined;
  const gains = walk.moves.filter(({ isGain }) => isGain).slice(1, 9);
  const cellAt = recording.read(walk.first.step, () => grid.locator());
  const isLeft = gains.every(({ step, newest }, i) => {
    for (
      let at = step - 1;
      at > Math.max(call.step, step - SAMPLES, gains[i - 1]?.step ?? 0);
      at--
    ) {
      const { reads, decisions } = recording.moment(at);
      const cell = reads
        .map(({ address }) => cellAt(address))
        .filter(Boolean)
        .at(-1);
      if (cell && newest && decisions.length > 0) return !sameCell(cell, newest);
    }
    return false;
  });
  if (!isLeft) return undefined;

  let own = recording.read(walk.first.step, () =>
    names.filter(({ path, type }) => type.kind === "integer" && scope.own(path)),
  );
  const holders = [0, 1].map((axis) => {
    let left = own;
    for (const { step, newest } of gains)
      left = recording.read(step, () =>
        left.filter(({ reference }) => reference.number() === newest?.[axis]),
      );
    const holder = left.find(({ owner }) => owner === null) ?? left.at(0);
    own = own.filter((each) => each !== holder);
    return holder?.path;
  });
  const [row, col] = holders;
  return row === undefined || col === undefined ? undefined : [row, col];
}
