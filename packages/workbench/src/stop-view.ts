import { stackStepOf, stopStory } from "@mazestep/debugger";
import type { ByteRange, Reader, Recording, Stop } from "@mazestep/recorder";
import type { Depiction } from "@mazestep/scene";
import { FIRST_CALLS, runView, shownCalls, type RunView } from "./view";

/** No picture draws a single variable of the innermost call, such as the one that takes a result. */
function mayBeDrawn(reader: Reader, { address }: ByteRange): boolean {
  const { frame, whole } = reader.variableAt(address) ?? {};
  const kind = whole?.type.kind;
  return frame?.depth !== reader.depth || kind === "array" || kind === "struct";
}

/**
 * The step whose scene a stop shows, since a scene exists only for whole steps. It is the stop's
 * own step if that step has already made all its changes to the picture. Otherwise it is the step
 * before.
 */
function sceneStepOf(recording: Recording, stop: Stop, hasReturned: boolean): number {
  const own = stop.step + 1;
  if ((!hasReturned && stop.part === 0) || own === recording.length) return stop.step;
  const { writes } = recording.moment(own);
  const drawn = recording.read(own, (reader) => writes.filter((each) => mayBeDrawn(reader, each)));
  const contents = ({ state }: Reader): Uint8Array[] =>
    drawn.map(({ address, size }) => state.memory.bytes.slice(address, address + size));
  const [after, now] = [recording.read(own, contents), recording.read(stop, contents)];
  const isDone = after.every((bytes, i) => bytes.every((byte, at) => byte === now[i][at]));
  return isDone && (hasReturned || drawn.length > 0) ? own : stop.step;
}

/** A run just before a line runs. */
export function stopView(depiction: Depiction, stop: Stop): RunView {
  const { run } = depiction;
  const { recording } = run;
  const { step } = stop;
  const stackStep = stackStepOf(recording, stop);
  const around = runView(
    depiction,
    depiction.picture ? sceneStepOf(recording, stop, stackStep > step) : step,
    "line",
  );
  const story = stopStory(run, stop);
  const depth = recording.read(stop, (reader) => reader.depth);
  return {
    ...around,
    step,
    stackStep,
    position: run.positionOf(stop),
    at: story.at,
    next: story.at,
    depth,
    calls: shownCalls(depiction, stop, depth, { first: 0, count: FIRST_CALLS }),
    story,
  };
}
