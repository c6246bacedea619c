import type { Cell } from "@mazestep/core";
import type { Work } from "@mazestep/recorder";
import type { Run } from "../../run/run";
import { valueText } from "../../tiles";
import type { Binding } from "../binding";
import { cellShape } from "../cell-shape";
import { itemsPath } from "../lists/list";
import { isRecursive } from "../proposal/calls";
import { gridPaths } from "../names";
import { listShapes } from "../proposal/lists";
import { cellNamesIn } from "../names";
import type { Site } from "../proposal/site";
import { withAxesSwapped } from "../proposal/walk";
import { cellParameters } from "../proposal/walks";
import { elementType } from "../ways";
import { describeList, frontiersOf } from "./frontiers";
import { sitesOf } from "./searches";
import type { Option, Part } from "./types";
import { valuesOf } from "./values";

type Label = Pick<Option, "kind" | "text">;

const named = (text: string): Label => ({ kind: "name", text });

/** How each part of a binding reads. Two bindings that read alike in a part agree in it. */
const LABELS = {
  grid: ({ grid }) => named(grid),
  visited: ({ visited }) =>
    visited === undefined ? { kind: "in-grid", text: "" } : named(visited),
  cell: ({ cell }) =>
    cell === undefined ? { kind: "on-frontier", text: "" } : named([cell].flat().join(", ")),
  axes: (binding) => named(axesOf(binding).join(", ")),
  frontier: ({ frontier, search }) =>
    frontier ? describeList(frontier) : { kind: "calls", text: search },
  answer: ({ answer }) =>
    answer.kind === "list" ? named(describeList(answer.list).text) : { kind: "reached", text: "" },
} satisfies Partial<Record<Part["name"], (binding: Binding) => Label>>;

function axesOf({ row, col, cell, frontier }: Binding): readonly string[] {
  if (row !== undefined && col !== undefined)
    return [row, col].map((name) => (/^\d/.test(name) ? `[${name}]` : name));
  if (frontier?.columns !== undefined)
    return [frontier.items ?? frontier.variable, frontier.columns];
  return typeof cell === "object" ? cell : [];
}

/** Every part but the search itself. Empty if the run does not call that function. */
export function* partsOf({ recording, search }: Run, binding: Binding): Work<Part[]> {
  const site = (yield* sitesOf(recording, binding.search)).at(0);
  if (!site) return [];
  const frontiers = yield* frontiersOf(site, binding);
  const isOfSite = search?.bound.root.entered === site.call.step;
  const step =
    (isOfSite ? search.episodeAt(search.opening).first.step : frontiers.at(0)?.firstStep) ??
    site.call.step;

  function part(
    name: Part["name"],
    label: (binding: Binding) => Label,
    changes: readonly Partial<Binding>[],
  ): Part {
    const options = new Map<string, Option>();
    const keyOf = (each: Binding): string => JSON.stringify(label(each));
    // The present binding comes last, so that it stands for whatever reads like it.
    for (const each of [...changes.map((change) => ({ ...binding, ...change })), binding])
      options.set(keyOf(each), { ...label(each), binding: each });
    return {
      name,
      options: [...options.values()],
      chosen: [...options.keys()].indexOf(keyOf(binding)),
    };
  }

  const grids = gridPaths(site.names, 2).concat(
    binding.width === undefined ? [] : gridPaths(site.names, 1),
  );
  const { values, isText } = valuesOf(site, step, binding.grid, binding.width);
  const wallLabel = ({ wall }: Binding): Label => ({
    kind: "value",
    text: isText && wall >= 32 ? `'${valueText(wall, true)}'` : String(wall),
  });
  const parts = [
    part(
      "grid",
      LABELS.grid,
      grids.map((grid) => withGrid(site, step, binding, grid)),
    ),
    part(
      "wall",
      wallLabel,
      values.map((wall) => withWall(binding, wall)),
    ),
    part(
      "visited",
      LABELS.visited,
      [undefined, ...grids.filter((grid) => grid !== binding.grid)].map((visited) => ({ visited })),
    ),
    part(
      "frontier",
      LABELS.frontier,
      frontiers.map(({ names, rule }) => ({ ...names, rule })),
    ),
    part("cell", LABELS.cell, cellsOf(site, binding)),
    part("axes", LABELS.axes, axesChanges(site, binding)),
    part("answer", LABELS.answer, answersOf(site, binding)),
  ];
  return parts.filter(({ name }) => name !== "axes" || axesOf(binding).length > 0);
}

function withGrid(site: Site, step: number, binding: Binding, grid: string): Partial<Binding> {
  const { values } = valuesOf(site, step, grid, binding.width);
  const wall = values.includes(binding.wall) ? binding.wall : (values.at(1) ?? binding.wall);
  const open = values.find((value) => value !== wall) ?? binding.open;
  const visited = binding.visited === grid ? undefined : binding.visited;
  return { grid, wall, open, visited, otherWalls: undefined };
}

function withWall({ wall: before, open }: Binding, wall: number): Partial<Binding> {
  return { wall, open: wall === open ? before : open, otherWalls: undefined };
}

/** A recursion's cell is among its parameters. A loop's is on its frontier, or in its variables. */
function cellsOf({ call, names, scope }: Site, binding: Binding): Partial<Binding>[] {
  const { frontier, row, col } = binding;
  if (isRecursive(call.code)) {
    return cellParameters(call.code).flatMap((each): Partial<Binding>[] => {
      if (typeof each.cell === "object") return [each];
      const isNamedAlike = [row, col].every((name) => name === each.row || name === each.col);
      if (each.col === undefined) return binding.width === undefined ? [] : [each];
      return isNamedAlike ? [{ cell: each.cell }] : frontier ? [] : [each];
    });
  }
  const own = names.filter(({ path, owner }) => owner === null && scope.own(path));
  const integers = own.filter(({ type }) => type.kind === "integer").map(({ path }) => path);
  const structs = own.filter(({ type }) => type.kind === "struct" && cellShape(type, binding));
  return [
    { cell: undefined },
    ...structs.map(({ path }) => ({ cell: path })),
    ...integers.slice(1).map((second, i) => ({ cell: [integers[i], second] as const })),
  ];
}

/** The other way round, and the other members that stand side by side. */
function axesChanges({ scope }: Site, binding: Binding): Partial<Binding>[] {
  const { frontier, cell, exits, replacedExits, answer } = binding;
  const held = frontier && scope.find(itemsPath(frontier))?.way.type;
  const type = held ? elementType(held) : typeof cell === "string" && scope.find(cell)?.way.type;
  const swap = ([row, col]: Cell): Cell => [col, row];
  const swapped: Partial<Binding> = {
    ...withAxesSwapped(binding),
    exits: typeof exits === "object" ? exits.map(swap) : exits,
    replacedExits: replacedExits?.map(swap),
    answer:
      answer.kind === "list"
        ? { ...answer, list: withAxesSwapped({ frontier: answer.list }).frontier ?? answer.list }
        : answer,
  };
  return [{}, swapped, ...(type ? cellNamesIn(type) : [])];
}

function answersOf(site: Site, binding: Binding): Partial<Binding>[] {
  const { frontier } = binding;
  const lists = listShapes(site.recording.program, site.names)
    .map(({ list }) => (list.end === frontier?.end ? { ...list, shift: frontier?.shift } : list))
    .filter((list) => !frontier || itemsPath(list) !== itemsPath(frontier))
    .filter((list) => binding.col !== undefined || binding.width !== undefined || list.columns)
    .filter((list) => site.walker({ ...binding, frontier: list }));
  return [
    { answer: { kind: "reached" } },
    ...lists.map((list) => ({ answer: { kind: "list", list } as const })),
  ];
}
