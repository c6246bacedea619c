import { sampledEvents, type Marked } from "@mazestep/debugger";
import { isGain, type Search } from "../search/search";

export type Landmark = "exit" | "save";

export function landmarksOf(search: Search): Marked<Landmark>[] {
  const { exits, saves, bound } = search;
  const { rule } = bound.binding;
  // The track looks for the first maze's exits, and a later maze may have others.
  const isArrival = (step: number): boolean =>
    isGain(search, step) && search.arrivalsIn(search.episodeAt(step)) === exits;
  return [
    ["exit", rule === "carve" ? [] : sampledEvents(exits).filter(isArrival)],
    ["save", rule === "rising-marks" ? sampledEvents(saves) : []],
  ];
}
