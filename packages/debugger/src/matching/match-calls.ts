import type { Work } from "@mazestep/recorder";
import { argumentsOf, briefResultOf } from "../calls/arguments";
import type { Meeting } from "../run/alignment";
import type { Run } from "../run/run";
import { traceCalls, type CallEvent, type CallTrace, type TracedCall } from "./call-trace";
import { counterpartsIn, type Counterparts } from "./counterparts";

/** What a run does where the calls part. `call` is such as `place(3)`. */
export type CallAct =
  | { readonly does: "call" | "return"; readonly call: string }
  | { readonly does: "give"; readonly call: string; readonly result: string }
  | { readonly does: "stop" };

export interface CallMatch {
  /** Empty if the calls cannot be matched. */
  readonly meetings: readonly Meeting[];
  readonly parting: { readonly steps: Meeting; readonly acts: readonly CallAct[] } | null;
  /** How many calls were compared, if those are all alike and the runs have more. */
  readonly limit: number | null;
}

/** After a call that only one run makes, so many of its next calls are tried for a match. */
const LOOK_AHEAD = 8;
const EVENTS_PER_SLICE = 4096;

/** One run's calls of the functions that have a counterpart, and a place among them. */
class Walk {
  at = 0;
  private readonly events: readonly CallEvent[];
  private readonly pairs: ReadonlyMap<TracedCall["code"], number>;
  private readonly returns = new Map<TracedCall, number>();

  constructor(
    trace: CallTrace,
    private readonly all: readonly Counterparts[],
    private readonly side: 0 | 1,
  ) {
    this.pairs = new Map(all.map(({ codes }, index) => [codes[side], index]));
    this.events = trace.events.filter(({ call }) => this.pairs.has(call.code));
    this.events.forEach(({ call, isReturn }, index) => isReturn && this.returns.set(call, index));
  }

  get event(): CallEvent | undefined {
    return this.events.at(this.at);
  }

  /** Equal for two calls that go together. */
  keyOf({ code, values }: TracedCall): string {
    const pair = this.pairs.get(code) ?? 0;
    const own = this.all[pair].columns.map(({ left, right, offset }) =>
      this.side === 0 ? values[left] + offset : values[right],
    );
    return `${pair} ${own.join()}`;
  }

  /** The index of the return of the call that begins at this index. */
  returnOf(index: number): number {
    return this.returns.get(this.events[index].call) ?? this.events.length;
  }

  /** The index of a later call with this key, made by the same caller. */
  sibling(key: string): number | null {
    for (let index = this.at, tried = 0; tried < LOOK_AHEAD; tried++) {
      index = this.returnOf(index) + 1;
      const event = this.events.at(index);
      if (!event || event.isReturn) return null;
      if (this.keyOf(event.call) === key) return index;
    }
    return null;
  }
}

function actOf({ recording }: Run, event: CallEvent | undefined, isResult: boolean): CallAct {
  if (!event) return { does: "stop" };
  const { name } = event.call.code;
  const frame = recording.read(event.step, ({ top }) => top);
  if (!frame) return { does: event.isReturn ? "return" : "call", call: name };
  const values = recording.read(frame.entered, (reader) => argumentsOf(reader, frame));
  const call = `${name}(${values.map(({ value }) => value).join(", ")})`;
  const result = isResult && recording.read(event.step, (reader) => briefResultOf(reader, frame));
  return result
    ? { does: "give", call, result }
    : { does: event.isReturn ? "return" : "call", call };
}

/** Passes over what only one run does, up to where the two could do the same again. */
function passOver(left: Walk, right: Walk, a: CallEvent, b: CallEvent): void {
  if (a.isReturn || b.isReturn) {
    const busy = a.isReturn ? right : left;
    busy.at = busy.returnOf(busy.at) + 1;
    return;
  }
  const [ours, theirs] = [left.sibling(right.keyOf(b.call)), right.sibling(left.keyOf(a.call))];
  if (ours !== null && ours - left.at <= (theirs ?? Infinity) - right.at) left.at = ours;
  else if (theirs !== null) right.at = theirs;
  else for (const walk of [left, right]) walk.at = walk.returnOf(walk.at) + 1;
}

/** Walks the call trees of two recorded runs together. */
export function* matchCalls(runs: readonly Run[], isApart: boolean): Work<CallMatch> {
  if (runs.some(({ beats }) => beats?.counts !== "calls"))
    return { meetings: [], parting: null, limit: null };
  const traces = [yield* traceCalls(runs[0]), yield* traceCalls(runs[1])];
  const pairs = counterpartsIn(traces[0], traces[1], isApart);
  const [left, right] = ([0, 1] as const).map((side) => new Walk(traces[side], pairs, side));
  const meetings: Meeting[] = [];
  let parting = null as CallMatch["parting"];
  let matched = 0;

  function part(events: readonly (CallEvent | undefined)[], isResult: boolean = false): void {
    if (parting) return;
    const [a, b] = events.map((event, side) => event?.step ?? runs[side].recording.length);
    parting = {
      steps: [a, b],
      acts: events.map((event, side) => actOf(runs[side], event, isResult)),
    };
  }

  for (let turn = 1; left.event && right.event; turn++) {
    if (turn % EVENTS_PER_SLICE === 0) yield;
    const [a, b] = [left.event, right.event];
    const isAlike = a.isReturn
      ? b.isReturn
      : !b.isReturn && left.keyOf(a.call) === right.keyOf(b.call);
    if (!isAlike) {
      part([a, b]);
      passOver(left, right, a, b);
      continue;
    }
    const [ours, theirs] = [a.call.result, b.call.result];
    if (!a.isReturn) matched++;
    else if (ours !== null && theirs !== null && ours !== theirs) part([a, b], true);
    meetings.push([a.step, b.step]);
    left.at++;
    right.at++;
  }
  const done = left.event ? 1 : 0;
  if ((left.event ?? right.event) && traces[done].isWhole) part([left.event, right.event]);

  const isMatched = pairs.some(({ isSame }) => isSame) || matched > 1;
  if (!isMatched) return { meetings: [], parting: null, limit: null };
  return {
    meetings,
    parting,
    limit: !parting && traces.some(({ isCut }) => isCut) ? matched : null,
  };
}
