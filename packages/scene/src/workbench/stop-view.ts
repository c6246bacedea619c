import type { Recording, Stop } from "@mazestep/recorder";
import { callsAt, stackStepOf } from "../picture/calls";
import type { Run } from "../run/run";
import { stopStory } from "../story/stop";
import { FIRST_CALLS, runView, type RunView } from "./view";

/** Whether a step writes to nothing but single variables of its own call, which no picture draws. */
function leavesPicture(recording: Recording, step: number): boolean {
  const { writes } = recording.moment(step);
  const { reader } = recording;
  return writes.every(({ address }) => {
    const { frame, whole } = reader.variableAt(address) ?? {};
    return (
      frame?.depth === reader.depth && whole?.type.kind !== "array" && whole?.type.kind !== "struct"
    );
  });
}

/**
 * A run just before a line runs. A scene is made of whole steps, so it is that of the step before,
 * unless the stop's own step does no more to it than to drop the call that has returned.
 */
export function stopView(run: Run, stop: Stop): RunView {
  const { recording } = run;
  const { step } = stop;
  const stackStep = stackStepOf(recording, stop);
  const isAhead =
    stackStep > step && stackStep < recording.length && leavesPicture(recording, stackStep);
  const around = runView(run, isAhead ? stackStep : step, "line");
  const story = stopStory(run, stop);
  const { depth } = recording.at(stop);
  return {
    ...around,
    step,
    stackStep,
    position: run.positionOf(stop),
    at: story.at,
    next: story.at,
    depth,
    calls: callsAt(run, stop, depth, { first: 0, count: FIRST_CALLS }),
    story,
  };
}
