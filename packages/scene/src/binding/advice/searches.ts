import { INTERVAL, type Recording, type Work } from "@mazestep/recorder";
import { recordTo } from "../../search/waiting";
import type { Binding } from "../binding";
import { callsOf, couldSearch } from "../proposal/calls";
import { gridPaths } from "../names";
import { propose } from "../proposal/propose";
import { Site } from "../proposal/site";
import { frontiersOf } from "./frontiers";
import type { Option } from "./types";
import { valuesOf } from "./values";

/** The user waits for this list, so it looks less far than a proposal does. */
const HORIZON = 128 * INTERVAL;

/** Each function's first call that takes any time, in order. */
export function* sitesOf(recording: Recording, name?: string): Work<Site[]> {
  yield* recordTo(recording, HORIZON);
  const functions = recording.program.functions.filter(
    (code) => couldSearch(code) && (name === undefined || code.name === name),
  );
  const calls = yield* callsOf(
    recording,
    functions,
    name === undefined ? HORIZON : recording.length,
  );
  return calls
    .filter((call, i) => calls.findIndex(({ code }) => code.name === call.code.name) === i)
    .map((call) => new Site(recording, call, Math.max(HORIZON, call.step + HORIZON)));
}

/** The functions that can see a grid and something that could be a frontier. */
export function* searchesOf(recording: Recording): Work<Option[]> {
  const options: Option[] = [];
  for (const site of yield* sitesOf(recording)) {
    const { name } = site.call.code;
    const binding = (yield* propose(recording, name))?.binding ?? (yield* guess(site));
    if (binding) options.push({ kind: "name", text: name, binding });
  }
  return options;
}

/** By types alone, as something for the user to correct. */
function* guess(site: Site): Work<Binding | null> {
  const grid = gridPaths(site.names, 2).at(0);
  const frontier = grid === undefined ? undefined : (yield* frontiersOf(site, null)).at(0);
  if (grid === undefined || !frontier) return null;
  const [open = 0, wall = open + 1] = valuesOf(site, frontier.firstStep, grid).values;
  return {
    search: site.call.code.name,
    rule: frontier.rule,
    grid,
    wall,
    open,
    ...frontier.names,
    answer: { kind: "reached" },
    isShortest: false,
  };
}
