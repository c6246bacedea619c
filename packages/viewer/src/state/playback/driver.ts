import type { Command, Position, Unit } from "@mazestep/debugger";
import { NOT_LOADED, OPENING } from "@mazestep/debugger/plain";
import type { Side } from "@mazestep/project";
import type { Arrival, View } from "@mazestep/workbench";
import { until } from "@vueuse/core";
import { defineStore } from "pinia";
import { ref, shallowRef, watch } from "vue";
import { useLineup } from "../project/lineup";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { useEngine } from "./engine";
import { useForesight } from "./foresight";
import { useQuestions } from "./questions";
import { keepingEqual } from "./steady";
import { usePlayback } from "./store";

/** How long typing must pause before the edit is run. */
const TYPING_PAUSE_MS = 300;

/** A change of any of these starts the run from its beginning. Other changes keep the position. */
const NEW_BEGINNINGS = ["lesson", "program", "copy", "maze", "plot"] as const;

/** Drives the engine. It opens the project after each change, and sends the user's commands. */
export const useDriver = defineStore("driver", () => {
  const [engine, playback, questions] = [useEngine(), usePlayback(), useQuestions()];
  const [project, lineup, work] = [useProject(), useLineup(), useWork()];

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

  let opening: Promise<void> | null = null;
  let isOutdated = false;
  let nextPosition: Position | undefined;
  let typingTimer: number | undefined;

  /**
   * Changes that come while the engine is busy, as in painting walls, are opened together. They do
   * not wait for a program whose first steps are slow.
   */
  function open(): Promise<void> {
    clearTimeout(typingTimer);
    [typingTimer, isOutdated] = [undefined, true];
    if (opening) engine.abandonOpening().catch(playback.fail);
    opening ??= (async (): Promise<void> => {
      await Promise.resolve();
      while (isOutdated) {
        const at = nextPosition;
        [isOutdated, nextPosition, playback.failure] = [false, undefined, null];
        const { projects, sides } = lineup;
        const view = engine.prepare(projects).then(() => engine.openInSlices(projects, at));
        if (!(await show(view, sides))) {
          nextPosition ??= at;
          continue;
        }
        openings.value++;
        playback.pickedDepth = null;
        if (isFollowing) jumps.value++;
      }
      opening = null;
    })();
    return opening;
  }

  /** Each ends one command's wait for an opening. */
  const waits = new Set<(isWanted: boolean) => void>();

  function isWantedOnceOpen(): Promise<boolean> {
    return new Promise((end) => {
      waits.add(end);
      void untilOpen().then(() => waits.delete(end) && end(true));
    });
  }

  function dropWaitingCommands(): void {
    for (const end of waits) end(false);
  }

  /** Abandons the commands that are not answered yet. */
  function cancel(): void {
    dropWaitingCommands();
    engine.cancel().catch(playback.fail);
  }

  /** Opens the lineup as it is now, at this position. An earlier key must not lead away from there. */
  function startAt(at: Position): Promise<void> {
    dropWaitingCommands();
    nextPosition = at;
    return open();
  }

  watch(
    () => [project.choice, work.runnable] as const,
    ([choice], [before]) => {
      clearTimeout(typingTimer);
      if (NEW_BEGINNINGS.some((part) => choice[part] !== before[part])) nextPosition ??= OPENING;
      isFollowing = choice !== before || !work.isTyped;
      if (isFollowing) void open();
      else typingTimer = window.setTimeout(open, TYPING_PAUSE_MS);
    },
    { flush: "sync" },
  );

  /** May turn a command into another, as Predict does to stop short of an answer. */
  const steer = shallowRef<((command: Command) => Promise<Command>) | null>(null);

  const expected = useForesight(() =>
    Boolean(pending.value || viewsAwaited || opening || typingTimer || steer.value),
  );

  async function ask(command: Command): Promise<Arrival | null> {
    if ((opening || typingTimer) && !(await isWantedOnceOpen())) return null;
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

  /** Opens at once an edit that still waits for its pause, so that nothing is asked of old code. */
  async function untilOpen(): Promise<void> {
    await (typingTimer ? open() : opening);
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
    startAt,
    go,
    cancel,
    setUnit,
    refresh,
    untilOpen,
    untilRecorded,
  };
});
