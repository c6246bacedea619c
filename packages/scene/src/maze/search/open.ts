import type { Cell } from "@mazestep/core";
import { awaited, type Recording, type Work } from "@mazestep/recorder";
import type { Binding } from "../model/binding";
import { Bound } from "../memory/bound";
import { Scope, Unbound } from "../../shapes/scope";
import { whereabouts } from "./whereabouts";
import { episodeOf, type Episode } from "./episodes";
import { learnTests } from "./look-ups";
import { Search } from "./search";

/** A search that is called more often than this before it makes a move is not one. */
const MAX_IDLE_CALLS = 64;

/** The first call of the search that makes a move. Throws `Unbound`. */
function* begin(
  recording: Recording,
  binding: Binding,
): Work<{ bound: Bound; episode: Episode } | null> {
  const overloads = recording.program.functions.filter(({ name }) => name === binding.search);
  if (overloads.length === 0) throw new Unbound(binding.search);
  const calls = recording.track({ points: overloads.map(({ entry }) => entry) });
  let call: number | null = 0;
  let unbound: Unbound | null = null;
  for (let idle = 0; idle < MAX_IDLE_CALLS; idle++) {
    call = yield* awaited(recording, calls, call);
    if (call === null) break;
    try {
      const bound: Bound | null = recording.read(
        call,
        (reader) => reader.top && new Bound(recording, binding, new Scope(reader, reader.top)),
      );
      if (!bound) break;
      const episode = yield* episodeOf(bound, call);
      if (episode) return { bound, episode };
    } catch (error) {
      // One overload may do no more than call another.
      if (!(error instanceof Unbound) || overloads.length === 1) throw error;
      unbound = error;
    }
  }
  if (unbound) throw unbound;
  return null;
}

/** Records on until the search has begun. Null if it never does. Throws `Unbound`. */
export function* openSearch(recording: Recording, binding: Binding): Work<Search | null> {
  const begun = yield* begin(recording, binding);
  if (!begun) return null;
  const { bound, episode } = begun;
  const search = new Search(recording, bound, episode);
  const { moves, exits, calls, ends, refills, saves, joins } = search;
  const mustLearn = binding.test === undefined && !binding.isGuarded;
  const known = [moves, exits, calls, ends, refills, saves, joins];
  yield* recording.catchUp(mustLearn ? known : [...known, search.tries]);
  if (!mustLearn) return search;
  const currentAt = (step: number): Cell | null => whereabouts(search, step).current;
  search.addTests(yield* learnTests(bound, search.opening, currentAt));
  yield* recording.catchUp([search.tries]);
  return search;
}
