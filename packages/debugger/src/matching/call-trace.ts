import { resolve, sizeOf, writtenParameters } from "@mazestep/recorder";
import type { Datum, FunctionCode, Reader, StepPoint, Work } from "@mazestep/recorder";
import { recursionOf } from "../recursion/functions";
import type { Run } from "../run/run";
import { replayInSlices } from "./replay";

/** A call of a recursive function. Its values hold no address, so two runs can be compared. */
export interface TracedCall {
  readonly code: FunctionCode;
  readonly depth: number;
  /** How many calls of recursive functions it lies within. */
  readonly level: number;
  /** One number for each argument, or for each member of one. */
  readonly values: readonly number[];
  result: string | null;
}

export interface CallEvent {
  readonly step: number;
  readonly call: TracedCall;
  readonly isReturn: boolean;
}

export interface CallTrace {
  readonly events: readonly CallEvent[];
  /** Whether the program ended by itself, with no further call. */
  readonly isWhole: boolean;
  /** Whether the run has more calls than were traced. */
  readonly isCut: boolean;
}

/** These keep a comparison short, however long the runs are. */
const MAX_EVENTS = 40_000;
const MAX_INTERVALS = 600;
const MAX_ELEMENTS = 6;

const [UNSET, NOWHERE] = [-Infinity, Infinity];

/** A node counts as its first value, and a pointer into an array as its index. */
function pointerValue(reader: Reader, datum: Datum, room: number): number {
  const { type } = datum;
  const size =
    type.kind === "pointer" &&
    !["void", "function"].includes(type.target.kind) &&
    sizeOf(type.target);
  const { address, size: left } = reader.follow(datum.address);
  if (type.kind !== "pointer" || !size || left < size) return NOWHERE;
  if (["struct", "pointer"].includes(type.target.kind)) {
    const target = resolve(reader, { type: type.target, address });
    const [, first = target.datum] =
      target.members.find(([, each]) => each.type.kind !== "pointer") ?? [];
    return valuesOf(reader, first, room - 1).at(0) ?? 0;
  }
  return (address - (reader.block(reader.pointer(datum).block)?.start ?? address)) / size;
}

function valuesOf(reader: Reader, given: Datum, room: number = 3): number[] {
  if (given.type.kind === "integer" || given.type.kind === "float")
    return [reader.isInitialised(given) ? reader.number(given) : UNSET];
  if (room === 0) return [];
  const { datum, elements, members } = resolve(reader, given);
  if (datum.type.kind === "pointer") return [pointerValue(reader, datum, room)];
  if (!elements)
    return members.slice(0, MAX_ELEMENTS).flatMap(([, each]) => valuesOf(reader, each, room - 1));
  let hash = elements.count;
  for (let i = 0; i < Math.min(elements.count, MAX_ELEMENTS); i++)
    for (const value of valuesOf(reader, elements.at(i), room - 1))
      hash = (Math.imul(hash, 1000003) + (value | 0)) | 0;
  return [hash];
}

/** The first calls of a recorded run's recursions, as they begin and end. */
export function* traceCalls({ recording, beats }: Run): Work<CallTrace> {
  const recursive = [...recursionOf(recording.program).recursive];
  const parameters = new Map(recursive.map((code) => [code, writtenParameters(code)]));
  const [events, open]: [CallEvent[], TracedCall[]] = [[], []];

  function measure(reader: Reader, entry: StepPoint | null): null {
    const { top: frame, step } = reader;
    if (!frame) return null;
    const { code, depth } = frame;
    // A `longjmp` leaves calls that never return.
    while ((open.at(-1)?.depth ?? 0) > depth - (entry ? 1 : 0))
      events.push({ step, call: open.splice(-1)[0], isReturn: true });
    const values =
      entry && parameters.get(code)?.flatMap((each) => valuesOf(reader, reader.local(frame, each)));
    const call = values ? { code, depth, level: open.length, values, result: null } : open.pop();
    if (!call) return null;
    if (entry) open.push(call);
    else if (reader.hasResult(frame)) call.result = valuesOf(reader, reader.resultOf(frame)).join();
    events.push({ step, call, isReturn: !entry });
    return null;
  }

  const probe = { points: recursive.map(({ entry }) => entry), returns: recursive, measure };
  const tallies = beats?.counts === "calls" ? yield* beats.moves.talliesUpTo() : [];
  const intervals = tallies.flatMap(({ count }, interval) => (count > 0 ? interval : []));
  const isFull = (): boolean => events.length >= MAX_EVENTS;
  for (const interval of intervals.slice(0, MAX_INTERVALS))
    yield* replayInSlices(recording, interval, probe, isFull);
  const isCut = isFull() || intervals.length > MAX_INTERVALS;
  return { events, isWhole: !isCut && recording.ending?.status === "exited", isCut };
}
