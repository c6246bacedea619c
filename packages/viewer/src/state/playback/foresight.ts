// After a key, Chrome holds every message back until it has drawn a frame. An answer from the worker
// then misses that frame. So the likely next step is fetched ahead, and the key itself shows it.
import type { Command } from "@mazestep/debugger";
import type { Arrival, RunsView } from "@mazestep/workbench";
import { onScopeDispose, watch } from "vue";
import { useEngine } from "./engine";
import { hasOpenQueries } from "./query";
import { useQuestions } from "./questions";
import { usePlayback } from "./store";

const FORWARD: Command = { kind: "step", direction: 1 };

/** The step on show is painted first. A held key repeats more slowly than this. */
const PAUSE_MS = 18;

/**
 * Gives a function to tell of each command. That gives the command's result, if it was foreseen.
 * `isBusy` says that another view is on its way, or that a command may be turned into another.
 */
export function useForesight(isBusy: () => boolean): (command: Command) => Arrival | null {
  const [engine, playback, questions] = [useEngine(), usePlayback(), useQuestions()];
  /** The last step once more, or a step forward after any other command. */
  let likely = FORWARD;
  let foreseen: { from: RunsView; command: string; arrival: Arrival | null } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function foresee(): Promise<void> {
    const [from, command] = [playback.view, likely];
    if (!from || from.isWorking || playback.failure !== null || isBusy()) return;
    if (hasOpenQueries()) return void (timer = setTimeout(foresee, PAUSE_MS));
    // If it fails, so will the step itself, which then says why.
    const arrival = await engine.stepper.foresee(command, questions.rehearse()).catch(() => null);
    foreseen = { from, command: JSON.stringify(command), arrival };
  }

  watch(
    () => playback.view,
    () => {
      clearTimeout(timer);
      timer = setTimeout(foresee, PAUSE_MS);
    },
  );
  onScopeDispose(() => clearTimeout(timer));

  return (command) => {
    likely = command.kind === "step" ? command : FORWARD;
    const holds = foreseen?.from === playback.view && !isBusy() && playback.failure === null;
    return holds && foreseen?.command === JSON.stringify(command) ? foreseen.arrival : null;
  };
}
