import { sameCell, type Cell } from "@mazestep/core";
import type { Place } from "../../contract/picture";
import { unpack } from "../model/cells";
import { sceneAt } from "../scene/scene";
import type { Search } from "../search/search";

/** A cell of the maze, or the nth cell of a route. */
export type Part =
  | { readonly kind: "cell"; readonly cell: Cell }
  | { readonly kind: "frontier" | "answer"; readonly index: number };

/**
 * The memory behind a part. For a cell, that is its element in each grid and its slot in each
 * route.
 */
export function placesOf(search: Search, step: number, part: Part): Place[] {
  const { recording, bound } = search;
  const scene = sceneAt(search, step);

  function onRoute(role: "frontier" | "answer", index: number): Place[] {
    const datum = recording.read(scene.resultStep, () => index >= 0 && bound[role]?.datum(index));
    return datum ? [{ step: scene.resultStep, datum, variable: scene[role].list?.variable }] : [];
  }
  if (part.kind !== "cell") return onRoute(part.kind, part.index);

  // The grid may be a local, which lives only while the search does.
  const during = Math.max(search.opening, Math.min(step, scene.resultStep));
  const marks = recording
    .read(during, () => bound.cellData(part.cell))
    .map((datum) => ({ step: during, datum }));
  const places = (["answer", "frontier"] as const).flatMap((role) =>
    onRoute(
      role,
      unpack(scene[role].cells).findIndex((cell) => sameCell(cell, part.cell)),
    ),
  );
  return [...marks, ...places];
}
