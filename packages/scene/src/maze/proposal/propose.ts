import { sameCell } from "@mazestep/core";
import {
  INTERVAL,
  recordTo,
  type FunctionCode,
  type Recording,
  type Work,
} from "@mazestep/recorder";
import { episodeOf, type Episode } from "../search/episodes";
import type { Binding } from "../model/binding";
import { Bound } from "../memory/bound";
import { declaredType, Unbound } from "../../shapes/scope";
import { elementType } from "../../shapes/ways";
import { savedRoute } from "./answer";
import { callsOf, couldSearch } from "./calls";
import { fitOf, type Fit } from "./grids";
import { cellOffTheStack, isGuarded, testOf } from "./habits";
import { isFill, ruleOf, visitedOf } from "./marks";
import { linksOf, membersOf } from "../../shapes/names";
import { Site } from "./site";
import { hasDiagonals } from "./walk";
import { walksOf } from "./walks";

/** A search is looked for in this many steps. Most begin at once, and some first make their maze. */
const HORIZONS = [16, 128, 1024].map((intervals) => intervals * INTERVAL);

/**
 * Each call is tried with pairs of the names that it sees. Past so many pairs in all, later calls
 * are left out. Only a program with hundreds of globals and of functions comes near it.
 */
const MAX_PAIRS = 1_000_000;

export interface Proposal {
  readonly binding: Binding;
  /** False for a walk through a table of numbers, and for a flood fill. These are not drawn so. */
  readonly isMaze: boolean;
}

/**
 * Finds the maze by what the run does: something goes from cell to neighbouring cell, reads a grid
 * as it goes, and keeps out of one of its values. No name means anything. Null if nothing does so.
 */
export function* propose(recording: Recording, search?: string): Work<Proposal | null> {
  const { program } = recording;
  const functions = program.functions.filter(
    (code) => couldSearch(code) && (search === undefined || code.name === search),
  );
  const variables = [...program.statics, ...program.functions.flatMap(variablesOf)];
  if (!variables.some((each) => each.name !== null && hasElements(declaredType(each)))) return null;

  const sites = new Map<number, Site>();
  for (const horizon of HORIZONS) {
    yield* recordTo(recording, horizon);
    const isLast =
      horizon === HORIZONS.at(-1) || (!!recording.ending && recording.length <= horizon);
    for (const [site, fit] of yield* searchesIn(recording, functions, horizon, sites)) {
      if (!fit.hasInnerWalls && !isLast) break;
      const proposal = yield* describe(site, fit);
      if (proposal) return proposal;
    }
    if (isLast) break;
  }
  return null;
}

function variablesOf({ isHidden, locals }: FunctionCode): FunctionCode["locals"] {
  return isHidden ? [] : locals;
}

/** A pointer to a linked node leads to one node, and not to the cells of a grid. */
function hasElements(type: Parameters<typeof elementType>[0]): boolean {
  if (linksOf(type).length > 0) return false;
  return elementType(type) !== null || membersOf(type).some((each) => hasElements(each.type));
}

/**
 * The searches found, best first. A maze beats an empty room, an earlier search beats a later one,
 * and a function beats its callers. `sites` has those of nearer horizons, by their steps.
 */
function* searchesIn(
  recording: Recording,
  functions: readonly FunctionCode[],
  horizon: number,
  sites: Map<number, Site>,
): Work<[Site, Fit][]> {
  const found: [Site, Fit][] = [];
  let pairs = 0;
  for (const call of yield* callsOf(recording, functions, horizon)) {
    if (pairs > MAX_PAIRS) break;
    if (found.some(([, fit]) => fit.hasInnerWalls && fit.walk.first.step < call.step)) break;
    const site = sites.get(call.step) ?? new Site(recording, call, horizon);
    sites.set(call.step, Object.assign(site, { call, horizon }));
    pairs += site.names.length ** 2;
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
      Number(a.isTable) - Number(b.isTable) ||
      secondCellAt(a) - secondCellAt(b) ||
      siteB.call.depth - siteA.call.depth,
  );
}

/** A caller may push the entry for its callee, so a search has begun only with its second cell. */
function secondCellAt({ walk: { moves, first } }: Fit): number {
  const entry = String(first.cells[0]);
  return moves.find(({ newest }) => newest && String(newest) !== entry)?.step ?? Infinity;
}

/** Null for a search that cannot be read after all, and for an empty room with no exit. */
function* describe(site: Site, fit: Fit): Work<Proposal | null> {
  const { recording, scope, call, limit } = site;
  const { walk } = fit;
  const visited = visitedOf(site, fit);
  const rule = ruleOf(site, fit, visited);
  const cell = cellOffTheStack(site, fit);
  const outline: Binding = {
    rule,
    search: call.code.name,
    ...fit.binding,
    ...(visited !== undefined && { visited }),
    ...walk.names,
    ...(cell !== undefined && { cell }),
    answer: { kind: "reached" },
    isShortest: rule === "wavefront" || rule === "rising-marks",
  };
  let episode: Episode | null;
  try {
    const bound = recording.read(call.step, () => new Bound(recording, outline, scope));
    episode = yield* episodeOf(bound, call.step, { limit });
  } catch (error) {
    if (error instanceof Unbound) return null;
    throw error;
  }
  if (!episode) return null;

  const { terrain } = episode;
  const saved = yield* savedRoute(site, fit, terrain.maze);
  const isEmptyRoom = !fit.hasInnerWalls && !fit.isTable;
  if (isEmptyRoom && !saved && terrain.maze.exits.length === 0) return null;
  const guards = isGuarded(site, fit, terrain, rule);
  const test = guards ? undefined : testOf(site, fit);
  const { entry } = terrain.maze;
  const entered = [entry, ...walk.entered.filter((each) => !sameCell(each, entry))];
  const binding = {
    ...outline,
    ...(test !== undefined && { test }),
    ...(guards && { isGuarded: true }),
    ...(hasDiagonals({ ...walk, entered }) && { hasDiagonals: true }),
    ...saved,
  };
  const isAimless = !saved && terrain.maze.exits.length === 0;
  return { binding, isMaze: !fit.isTable && !(isAimless && isFill(site, fit)) };
}

/** The best proposal of each function that searches, the likeliest first. */
export function* proposeAll(recording: Recording): Work<Proposal[]> {
  const best = yield* propose(recording);
  const proposals = best ? [best] : [];
  const names = new Set(recording.program.functions.filter(couldSearch).map(({ name }) => name));
  for (const name of best ? names : []) {
    const proposal = name === best?.binding.search ? null : yield* propose(recording, name);
    if (proposal) proposals.push(proposal);
  }
  return proposals;
}
