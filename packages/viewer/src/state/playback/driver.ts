import type { Command, Unit } from "@mazestep/debugger";
import { NOT_LOADED } from "@mazestep/debugger/plain";
import type { Side } from "@mazestep/project";
import type { Arrival, View } from "@mazestep/workbench";
import { until } from "@vueuse/core";
import { defineStore } from "pinia";
import { ref, shallowRef } from "vue";
import { useEngine } from "./engine";
import { useForesight } from "./foresight";
import { useOpener } from "./opener";
import { useQuestions } from "./questions";
import { keepingEqual } from "./steady";
import { usePlayback } from "./store";

/** Drives the engine. It sends the user's commands, and shows each view that comes back. */
export const useDriver = defineStore("driver", () => {
  const [engine, playback, questions] = [useEngine(), usePlayback(), useQuestions()];

  const unit = ref<Unit>("try");
  /** The number of commands that the engine has not answered yet. */
  const pending = ref(0);
  /** Counts the user's jumps, so that panes can follow those and not every new picture. */
  const jumps = ref(0);
  /** Counts the runs that were opened. An answer about a run holds until this number changes. */
  const openings = ref(0);

  function take(shown: View, whose: readonly Side[] | null = null): void {
    const findings = shown.kind === "compile-error" ? shown.findings : [];
    playback.errors = keepingEqual(playback.errors, findings.flat());
    playback.areBroken = keepingEqual(
      playback.areBroken,
      findings.map(({ length }) => length > 0),
    );
    if (shown.kind !== "runs") return void (playback.view = null);
    // The view itself is always new, because the panes then ask again.
    playback.view = { ...keepingEqual(playback.view, shown) };
    playback.sides = whose ?? playback.sides;
    if (shown.isWorking) void keepWorking();
  }

  let viewsAwaited = 0;
  /** False if the engine gave the question up. */
  async function show(
    answer: Promise<View | null>,
    whose: readonly Side[] | null = null,
  ): Promise<boolean> {
    viewsAwaited++;
    try {
      const view = await answer;
      if (!view) return false;
      take(view, whose);
    } catch (error) {
      playback.fail(error);
      // What could not be opened must not show the picture of the project before.
      if (whose && playback.failure === NOT_LOADED) playback.view = null;
    } finally {
      viewsAwaited--;
    }
    return true;
  }

  /** False from an edit until the next jump: the user is typing, and must be left where they are. */
  let isFollowing = true;
  let isWorking = false;
  async function keepWorking(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    while (playback.view?.isWorking && playback.failure === null) {
      const before = playback.run?.step;
      await show(engine.work());
      // A position past what was recorded moves on with the recording.
      if (playback.run?.step !== before && isFollowing) jumps.value++;
    }
    isWorking = false;
  }

  const opener = useOpener({
    changed: (isTyped) => (isFollowing = !isTyped),
    show,
    opened() {
      openings.value++;
      playback.pickedDepth = null;
      if (isFollowing) jumps.value++;
    },
  });

  /** Abandons the commands that are not answered yet. */
  function cancel(): void {
    opener.dropWaitingCommands();
    engine.cancel().catch(playback.fail);
  }

  /** May turn a command into another, as Predict does to stop short of an answer. */
  const steer = shallowRef<((command: Command) => Promise<Command>) | null>(null);

  const expected = useForesight(() =>
    Boolean(pending.value || viewsAwaited || opener.isBehind() || steer.value),
  );

  async function ask(command: Command): Promise<Arrival | null> {
    if (opener.isBehind() && !(await opener.isWantedOnceOpen())) return null;
    const steered = steer.value ? await steer.value(command) : command;
    return engine.stepper.go(steered, questions.rehearse());
  }

  async function go(command: Command): Promise<void> {
    const foreseen = expected(command);
    pending.value++;
    isFollowing = true;
    try {
      if (foreseen?.view.kind === "runs")
        engine.stepper.follow(foreseen.view.position).catch(playback.fail);
      const arrival = foreseen ?? (await ask(command));
      if (arrival) {
        take(arrival.view);
        questions.hold(arrival.answers);
      }
    } catch (error) {
      playback.fail(error);
    }
    playback.pickedDepth = null;
    jumps.value++;
    pending.value--;
  }

  /** Asks for the view again, after the engine has changed it by itself. */
  const refresh = async (): Promise<void> => void (await show(engine.view()));

  async function untilRecorded(): Promise<void> {
    await until(() => !playback.view?.isWorking).toBe(true);
  }

  /** Stepping by line may have stopped in a helper, which a try skips. So this counts as a jump. */
  async function setUnit(next: Unit): Promise<void> {
    unit.value = next;
    await show(engine.setUnit(next));
    jumps.value++;
  }

  return {
    unit,
    pending,
    jumps,
    openings,
    steer,
    isOpening: opener.isOpening,
    startAt: opener.startAt,
    go,
    cancel,
    setUnit,
    refresh,
    untilOpen: opener.untilOpen,
    untilRecorded,
  };
});
