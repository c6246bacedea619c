import { sampledEvents, type Marked } from "@mazestep/debugger";
import { isGain } from "../search/moved";
import type { Search } from "../search/search";

export type Landmark = "exit" | "save";

export function landmarksOf(search: Search): Marked<Landmark>[] {
  const { exits, saves, bound } = search;
  const { rule } = bound.binding;
  // `exits` looks for the first maze's exits, so its events in a later maze are left out.
  const isArrival = (step: number): boolean =>
    isGain(search, step) && search.arrivalsIn(search.episodeAt(step)) === exits;
  return [
    ["exit", rule === "carve" ? [] : sampledEvents(exits).filter(isArrival)],
    ["save", rule === "rising-marks" ? sampledEvents(saves) : []],
  ];
}
