import { summarise, UNINITIALISED } from "@mazestep/recorder";
import type { Direction, Site, Track, Work } from "@mazestep/recorder";
import { callText } from "../calls/calls";
import type { Subject } from "../run/marks";
import type { Run } from "../run/run";
import { movedFrom } from "./moved";
import { locate, subjectFor, writesTo, type Located } from "./subjects";

export interface Entry {
  /** Every kind but `write` tells how the value came to exist. */
  readonly kind: "write" | "start" | "call" | "allocation";
  readonly step: number;
  /** Null where the run has no moves. */
  readonly move: number | null;
  readonly at: Site;
  readonly call: string;
  readonly value: string;
}

/** The writes to a value that are nearest to one step, in order. */
export interface History {
  readonly entries: readonly Entry[];
  readonly hasEarlier: boolean;
  readonly hasLater: boolean;
  readonly pointers: readonly Subject[];
  /** The same value in the block that `realloc`, or a growing container, moved it from. */
  readonly movedFrom: Subject | null;
}

/** How many writes are shown on each side of the step. */
export const HISTORY_PAGE = 40;

/** The steps of up to a page of writes, and one more to show that the list goes on. */
function* stepsFrom(run: Run, track: Track, step: number, direction: Direction): Work<number[]> {
  const steps: number[] = [];
  while (steps.length <= HISTORY_PAGE) {
    const next = yield* run.nearest([track], steps.at(-1) ?? step, direction);
    if (next === null) break;
    steps.push(next);
  }
  return steps;
}

function entryAt(run: Run, { datum }: Located, kind: Entry["kind"], step: number): Entry {
  const { recording } = run;
  const move = run.beats && run.positionOf(step).move;
  const { at } = recording.moment(step).point;
  return recording.read(step, (reader) => {
    const call = reader.top ? callText(reader, reader.top) : "";
    // Until it is declared, a local's memory holds what another call left there.
    const { frame, variable } = reader.variableAt(datum.address) ?? {};
    const isUnset = kind === "call" && !frame?.code.parameters.some((each) => each === variable);
    return {
      kind,
      step,
      move,
      at,
      call,
      value: isUnset ? UNINITIALISED : summarise(reader, datum),
    };
  });
}

function beforeItMoved(run: Run, subject: Subject, { block, datum }: Located): Subject | null {
  const born = block?.heap?.allocated.step;
  if (!block || born === undefined) return null;
  if (block.heap?.isHidden) {
    const earlier = { ...subject, at: run.positionOf(born - 1) };
    return born > 1 && locate(run, earlier) ? earlier : null;
  }
  const address = movedFrom(run, block, datum.address);
  return address === null ? null : subjectFor(run, born - 1, { ...datum, address });
}

/**
 * The writes around `anchor`, or else around the subject's own position. It is `missing` if the
 * run has no such value.
 */
export function* historyOf(
  run: Run,
  subject: Subject,
  anchor: number | null,
): Work<History | "missing"> {
  const located = locate(run, subject);
  if (!located) return "missing";
  const probe = yield* writesTo(run, located);
  const born = probe.from ?? 1;
  const track = run.recording.track({ ...probe, from: born + 1 });
  const step = anchor ?? located.step;
  const earlier = yield* stepsFrom(run, track, step + 1, -1);
  const later = yield* stepsFrom(run, track, step, 1);

  const hasEarlier = earlier.length > HISTORY_PAGE;
  const origin = located.block ? "allocation" : located.frame ? "call" : "start";
  const entries = hasEarlier ? [] : [entryAt(run, located, origin, born)];
  for (const each of [...earlier.slice(0, HISTORY_PAGE).reverse(), ...later.slice(0, HISTORY_PAGE)])
    yield void entries.push(entryAt(run, located, "write", each));
  return {
    entries,
    hasEarlier,
    hasLater: later.length > HISTORY_PAGE,
    pointers: located.pointers,
    movedFrom: beforeItMoved(run, subject, located),
  };
}
