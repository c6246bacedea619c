import { INTERVAL, type FunctionCode, type Recording, type Work } from "@mazestep/recorder";
import { recordTo } from "../../search/waiting";
import type { Binding } from "../binding";
import { Grids } from "../grids/grids";
import { Terrain } from "../grids/terrain";
import { declaredType, Unbound } from "../scope";
import { elementType } from "../ways";
import { savedRoute } from "./answer";
import { callsOf, couldSearch } from "./calls";
import { exitsOf } from "./exits";
import { fitOf, type Fit } from "./grids";
import { cellOffTheStack, isGuarded, testOf } from "./habits";
import { ruleOf, visitedOf } from "./marks";
import { membersOf } from "./names";
import { Site } from "./site";
import { hasDiagonals } from "./walk";
import { walksOf } from "./walks";

/** A search is looked for in this many steps. Most begin at once, and some first make their maze. */
const HORIZONS = [16, 128, 1024].map((intervals) => intervals * INTERVAL);

/**
 * Finds the maze by what the run does: something goes from cell to neighbouring cell, reads a grid
 * as it goes, and keeps out of one of its values. No name means anything. Null if nothing does so.
 */
export function* propose(recording: Recording, search?: string): Work<Binding | null> {
  const { program } = recording;
  const functions = program.functions.filter(
    (code) => couldSearch(code) && (search === undefined || code.name === search),
  );
  const variables = [...program.statics, ...program.functions.flatMap(variablesOf)];
  if (!variables.some((each) => each.name !== null && hasElements(declaredType(each)))) return null;

  for (const horizon of HORIZONS) {
    yield* recordTo(recording, horizon);
    const isLast =
      horizon === HORIZONS.at(-1) || (!!recording.ending && recording.length <= horizon);
    for (const [site, fit] of yield* searchesIn(recording, functions, horizon)) {
      if (!fit.hasInnerWalls && !isLast) break;
      const binding = yield* describe(site, fit);
      if (binding && (fit.hasInnerWalls || binding.exits)) return binding;
    }
    if (isLast) break;
  }
  return null;
}

function variablesOf({ isHidden, locals }: FunctionCode): FunctionCode["locals"] {
  return isHidden ? [] : locals;
}

function hasElements(type: Parameters<typeof elementType>[0]): boolean {
  return elementType(type) !== null || membersOf(type).some((each) => hasElements(each.type));
}

/** A maze before an empty room, the earliest search first, and a function before its callers. */
function* searchesIn(
  recording: Recording,
  functions: readonly FunctionCode[],
  horizon: number,
): Work<[Site, Fit][]> {
  const found: [Site, Fit][] = [];
  for (const call of yield* callsOf(recording, functions, horizon)) {
    if (found.some(([, fit]) => fit.hasInnerWalls && fit.walk.first.step < call.step)) break;
    const site = new Site(recording, call, horizon);
    for (const walk of yield* walksOf(site)) {
      const fit = fitOf(site, walk);
      yield;
      if (fit) found.push([site, fit]);
      if (fit?.hasInnerWalls) break;
    }
  }
  return found.sort(
    ([siteA, a], [siteB, b]) =>
      Number(b.hasInnerWalls) - Number(a.hasInnerWalls) ||
      secondCellAt(a) - secondCellAt(b) ||
      siteB.call.depth - siteA.call.depth,
  );
}

/** A caller may push the entry for its callee, so a search has begun only with its second cell. */
function secondCellAt({ walk: { moves, first } }: Fit): number {
  const entry = String(first.cells[0]);
  return moves.find(({ newest }) => newest && String(newest) !== entry)?.step ?? Infinity;
}

function* describe(site: Site, fit: Fit): Work<Binding | null> {
  const { recording, scope, call } = site;
  const { walk } = fit;
  const visited = visitedOf(site, fit);
  const grid = { ...fit.binding, ...(visited !== undefined && { visited }) };
  let terrain: Terrain;
  try {
    const ends = { entry: walk.first.cells[0], exits: [] };
    const reader = recording.at(walk.first.step);
    terrain = new Terrain(reader, new Grids(scope, grid), ends, walk.first.cells);
  } catch (error) {
    if (error instanceof Unbound) return null;
    throw error;
  }

  const goals = yield* exitsOf(site, fit, terrain.maze);
  const saved = yield* savedRoute(site, fit, { ...terrain.maze, exits: goals });
  const exits = goals.length === 0 && saved ? [saved.end] : goals;
  const rule = ruleOf(site, fit, visited);
  const guards = isGuarded(site, fit, terrain, rule);
  const test = guards ? undefined : testOf(site, fit);
  const cell = cellOffTheStack(site, fit);
  return {
    rule,
    search: call.code.name,
    ...grid,
    ...walk.names,
    ...(cell !== undefined && { cell }),
    ...(exits.length > 0 && { exits }),
    ...(test !== undefined && { test }),
    ...(guards && { isGuarded: true }),
    ...(hasDiagonals(walk) && { hasDiagonals: true }),
    answer: saved?.answer ?? { kind: "reached" },
    isShortest: rule === "wavefront" || rule === "rising-marks",
  };
}
