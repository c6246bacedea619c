import type { Run } from "@mazestep/debugger";
import { latest, type Track, type Work } from "@mazestep/recorder";
import { sceneAt } from "../scene/scene";
import type { Search } from "../search/search";
import { findDecision } from "./decisions";
import { findMove, type Visit } from "./moves";

type Finder = (run: Run, search: Search) => Work<number | null>;

const first =
  (trackOf: (search: Search) => Track): Finder =>
  (run, search) =>
    run.nearest([trackOf(search)], search.opening, 1);

const move = (isWanted: (move: Visit) => boolean): Finder =>
  function* (_, search) {
    return (yield* findMove(search, isWanted))?.step ?? null;
  };

/**
 * The first refusal of an open cell. One that the search did not just come from teaches more, so it
 * is preferred.
 */
const refusal: Finder = function* (run, search) {
  const { rule, wall } = search.bound.binding;
  const refused = (isWanted: (mark: number, here: number) => boolean): Work<number | null> =>
    findDecision(run, search, ({ isAccepted, mark, here }) => !isAccepted && isWanted(mark, here));
  const longerWay =
    rule === "rising-marks"
      ? yield* refused((mark, here) => mark !== wall && mark < here - 1)
      : null;
  return longerWay ?? (yield* refused((mark) => rule === "carve" || mark !== wall));
};

/** The move whose push changed a block that two structs hold. */
const overwrite: Finder = function* (run, search) {
  const { recording } = run;
  for (;;) {
    const finding = recording.findings.find(({ kind }) => kind === "shared-buffer");
    if (finding) return yield* run.nearest([search.moves], finding.step - 1, 1);
    if (recording.ending) return null;
    yield run.advance();
  }
};

const result: Finder = function* (run, search) {
  yield* run.recordToEnd();
  return latest(search.ends, run.recording.length)?.step ?? null;
};

const FINDERS = {
  *opening(_, search) {
    yield;
    return search.opening;
  },
  /** The first time that the frontier holds three cells. */
  growth: move(({ length }) => length === 3),
  /** A dead end, or the first cell to be taken from a queue. */
  loss: move(({ isGain }) => !isGain),
  revisit: move(({ earlierLength }) => earlierLength !== null),
  acceptance: (run, search) => findDecision(run, search, ({ isAccepted }) => isAccepted),
  refusal,
  exit: first(({ exits }) => exits),
  save: first(({ saves }) => saves),
  join: first(({ joins }) => joins),
  overwrite,
  result,
  *"wrong-result"(run, search) {
    const step = yield* result(run, search);
    return step !== null && sceneAt(search, step).verdict.tone === "wrong" ? step : null;
  },
  *fault(run) {
    yield* run.recordToEnd();
    return run.recording.ending?.status === "fault" ? run.recording.length : null;
  },
} satisfies Record<string, Finder>;

/** Something that may happen in a search. */
export type Occurrence = keyof typeof FINDERS;

/** The step at which it first happens. Null if it never does. */
export function findOccurrence(
  run: Run,
  search: Search,
  occurrence: Occurrence,
): Work<number | null> {
  return FINDERS[occurrence](run, search);
}
