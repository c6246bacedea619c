import type { Work } from "@mazestep/recorder";
import { movesOf, type Move } from "../moves/log";
import type { Search } from "../search/search";

export interface Visit extends Move {
  /** The frontier's length when it last gained this cell. Null on a first visit, and for a loss. */
  readonly earlierLength: number | null;
}

export const isTie = ({ length, earlierLength }: Visit): boolean => length === earlierLength;

/** The first such move. It reads no scene, so it can search a long run, and records on if it must. */
export function* findMove(search: Search, isWanted: (move: Visit) => boolean): Work<Visit | null> {
  const { recording, bound, moveProbe, opening } = search;
  const { first } = search.episodeAt(opening);
  const lengths = new Map<string, number>();
  for (const moves of movesOf(recording, bound, moveProbe, { first, last: Infinity })) {
    for (const move of moves) {
      const { isGain, newest, length } = move;
      const earlierLength = isGain ? (lengths.get(String(newest)) ?? null) : null;
      const visit = { earlierLength, ...move };
      if (isWanted(visit)) return visit;
      if (isGain) lengths.set(String(newest), length);
    }
    yield;
  }
  return null;
}
