import { sameCell } from "@mazestep/core";
import { callsItself } from "@mazestep/debugger";
import type { FunctionCode, Work } from "@mazestep/recorder";
import { declaredType } from "../../shapes/scope";
import { cellNamesIn } from "../memory/cell-shape";
import { itemsPath } from "../memory/list";
import { listShapes } from "./lists";
import { shifted } from "./shifts";
import type { Site } from "./site";
import { onlyGrows, transposed, watch, type Walk, type WalkNames } from "./walk";

/** Bounds the work on a program with many arrays and many counters. */
const MAX_SHAPES = 48;

/** A recursion that keeps its route in a list has begun to fill it by this depth. */
const DEPTH_OF_FIRST_PUSH = 3;

/** The parameters that could be a call's cell: a struct, two integers, or one. */
function cellParameters({ parameters }: FunctionCode): Omit<WalkNames, "frontier">[] {
  const named = parameters.flatMap((each) =>
    each.name === null ? [] : [{ name: each.name, type: declaredType(each) }],
  );
  const integers = named.filter(({ type }) => type.kind === "integer").map(({ name }) => name);
  return [
    ...named.flatMap(({ name, type }) =>
      cellNamesIn(type).map((names) => ({ cell: name, ...names })),
    ),
    ...integers.slice(1).map((col, i) => ({ cell: [integers[i], col] as const })),
    ...integers.map((cell) => ({ cell })),
  ];
}

/** The lists that were seen to walk, in the order that they began. */
function* listWalks(site: Site): Work<Walk[]> {
  const walks: Walk[] = [];
  for (const shape of listShapes(site.recording.program, site.names).slice(0, MAX_SHAPES)) {
    for (const { list, since } of shape.cells.length > 0 ? yield* shifted(site, shape) : []) {
      const before = walks.length;
      for (const names of shape.cells) {
        const walk = yield* watch(site, { ...names, frontier: list }, since);
        if (walk && (list.start === undefined || isQueue(walk))) walks.push(walk);
      }
      if (walks.length > before) break;
    }
    yield;
  }
  // A list that is read wrongly, as with its head node for a cell, walks for a while and then jumps.
  const itemsOf = ({ names: { frontier } }: Walk): string => (frontier ? itemsPath(frontier) : "");
  const isOutlasted = (walk: Walk): boolean =>
    walks.some(
      (each) => itemsOf(each) === itemsOf(walk) && each.moves.length > walk.moves.length + 1,
    );
  // A queue's array also reads as a list that only grows, so such a list is the last resort.
  return walks
    .filter((walk) => !isOutlasted(walk))
    .sort(
      (a, b) =>
        Number(onlyGrows(a)) - Number(onlyGrows(b)) ||
        a.first.step - b.first.step ||
        b.moves.length - a.moves.length,
    );
}

/**
 * A true queue gains a cell after it has lost one. A loop that prints a stack also looks like a
 * queue, but gains nothing afterwards.
 */
function isQueue({ order, moves }: Walk): boolean {
  return (
    order === "queue" && moves.some(({ isGain }, i) => isGain && moves[i - 1]?.isGain === false)
  );
}

/** The ways in which one call could be a search, the likeliest first. */
export function* walksOf(site: Site): Work<Walk[]> {
  const { code } = site.call;
  const walks: Walk[] = [];
  for (const names of callsItself(code) ? cellParameters(code) : []) {
    const walk = yield* watch(site, { ...names, frontier: null });
    if (walk) walks.push(walk);
  }
  if (walks.length === 0 && callsItself(code)) return yield* trailWalks(site);
  const lists = yield* listWalks(site);
  return walks.length === 0 ? lists : walks.map((walk) => withItsList(walk, lists));
}

/**
 * For a recursion whose only parameter is its depth. Each call's cell is in a list, at that depth
 * or in the slot before.
 */
function* trailWalks(site: Site): Work<Walk[]> {
  const isParameter = (name: string | undefined): boolean =>
    site.call.code.parameters.some((parameter) => parameter.name === name);
  const shapes = listShapes(site.recording.program, site.names).filter(
    ({ list }) => list.items === undefined && isParameter(list.end),
  );
  for (const { list, cells } of shapes.slice(0, MAX_SHAPES)) {
    for (const names of cells) {
      for (const shift of [1, 0]) {
        const trail = { ...list, shift: [0, shift] as const };
        const walk = yield* watch(site, { ...names, cell: list.end, trail, frontier: null });
        if (walk) return [walk];
      }
    }
  }
  return [];
}

/** A recursion, with the list that it pushes each cell on if it has one. */
function withItsList(walk: Walk, lists: readonly Walk[]): Walk {
  const deadline = walk.moves.find(({ length }) => length > DEPTH_OF_FIRST_PUSH)?.step ?? Infinity;
  const { names } = walk;
  for (const list of lists.flatMap((each) => [each, transposed(each)])) {
    const isSame = walk.entered.slice(0, 8).every((cell, i) => {
      const pushed = list.entered.slice(0, 4 * i + 1);
      return pushed.some((each) => sameCell(each, cell));
    });
    const hasOneNaming = names.col === undefined || names.col === list.names.col;
    if (list.order === "route" && list.first.step < deadline && isSame && hasOneNaming)
      return { ...walk, names: { ...names, ...list.names } };
  }
  return walk;
}
