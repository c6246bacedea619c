import { callsItself } from "@mazestep/debugger";
import { INTERVAL, recordTo } from "@mazestep/recorder";
import type { Recording, Work } from "@mazestep/recorder";
import { variablesOf } from "../shapes/variables";
import type { Study } from "./facts";
import { Witness } from "./witness";

/** The study looks no further into a run than this. */
const HORIZON = 256 * INTERVAL;

/** How many steps are watched: at the start, as each recursion begins, and at points in between. */
const STEPS = { opening: 3000, recursion: 1500, glance: 250 };
const MAX_RECURSIONS = 4;
const GLANCES = 8;

/** A stretch ends early once it has cost this much for each of its steps. */
const WORK_PER_STEP = 24;

const STEPS_PER_SLICE = 64;

/** Library calls take time but no steps. Nothing is watched after the run has done the `most`. */
const HIDDEN_WORK = { perSlice: 10_000, most: 100_000_000 };

const SAMPLES = 12;

type Stretch = readonly [first: number, count: number];

/** Watches a bounded number of steps, however long the run is. */
export function* studyOf(recording: Recording): Work<Study> {
  yield* recordTo(recording, HORIZON);
  const last = Math.min(recording.length, HORIZON);
  const witness = new Witness(recording.read(0, (reader) => reader.live));
  let [next, spent] = [1, 0];
  for (const [first, count] of yield* stretchesOf(recording, last)) {
    const budget = witness.work + count * WORK_PER_STEP;
    const end = Math.min(first + count - 1, last);
    const goesOn = (): boolean => next <= end && witness.work < budget && spent < HIDDEN_WORK.most;
    for (next = Math.max(next, first); goesOn(); next++) {
      const [moment, before] = [recording.moment(next), spent];
      spent = recording.read(next, ({ state }) => {
        witness.see(moment);
        return state.memory.spent;
      });
      if (next % STEPS_PER_SLICE === 0 || spent - before > HIDDEN_WORK.perSlice) yield;
    }
  }

  const { uses, nodeAccesses, recursive, changes, steps } = witness;
  const calls = [...witness.calls.values()].sort((a, b) => a.frame.entered - b.frame.entered);
  for (const call of calls) {
    if (callsItself(call.frame.code)) recursive.add(call.frame.code);
    call.isInRecursion ||= recursive.has(call.frame.code) || !!call.caller?.isInRecursion;
  }
  const spread = Array.from({ length: SAMPLES }, (_, i) => ((i + 1) * steps.length) / SAMPLES);
  return {
    recording,
    isWhole: steps.length === recording.length,
    variables: [...variablesOf(recording.program).values()].flat(),
    uses,
    nodeAccesses,
    calls,
    recursive,
    changes,
    samples: [...new Set(spread.flatMap((count) => steps[Math.ceil(count) - 1] ?? []))],
  };
}

function* stretchesOf(recording: Recording, last: number): Work<Stretch[]> {
  const stretches: Stretch[] = [[1, STEPS.opening]];
  if (last <= STEPS.opening) return stretches;
  for (const { entry } of recording.program.functions
    .filter(callsItself)
    .slice(0, MAX_RECURSIONS)) {
    const call = yield* recording.track({ points: [entry], to: last }).find(0, 1);
    if (call) stretches.push([call.step, STEPS.recursion]);
  }
  for (let i = 1; i <= GLANCES; i++)
    stretches.push([Math.ceil((last * i) / GLANCES) - STEPS.glance + 1, STEPS.glance]);
  return stretches.sort(([a], [b]) => a - b);
}
