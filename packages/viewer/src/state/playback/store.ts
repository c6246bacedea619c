import type { Command, CompileFinding, Position, Unit } from "@mazestep/debugger";
import { NOT_LOADED, OPENING } from "@mazestep/debugger/plain";
import type { Side } from "@mazestep/project";
import type { RunsView, RunTimeline, View } from "@mazestep/workbench";
import { until } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { useEngine } from "./engine";

/** How long typing must pause before the edit is run. */
const TYPING_PAUSE_MS = 300;

/** A change of any of these starts from the opening. Other changes keep the position. */
const NEW_BEGINNINGS = ["lesson", "program", "copy", "maze", "plot"] as const;

/** Where we are in time, and the engine's picture of it. */
export const usePlayback = defineStore("playback", () => {
  const engine = useEngine();
  const [project, work] = [useProject(), useWork()];

  /** Null while the code does not compile: the last picture would be of another program. */
  const view = shallowRef<RunsView | null>(null);
  /** Whose runs those are. */
  const sides = shallowRef<readonly Side[]>([]);
  const errors = shallowRef<readonly CompileFinding[]>([]);
  /** The engine itself has failed, with this message. */
  const failure = ref<string | null>(null);
  const unit = ref<Unit>("try");
  /** Commands that have not been answered. */
  const pending = ref(0);
  /** Counts the user's jumps, so that panes can follow those and not every new picture. */
  const jumps = ref(0);
  /** Counts the projects opened, for those who keep an answer for as long as the run is the same. */
  const openings = ref(0);
  /** The depth of the call that the user has picked, until the next jump. */
  const pickedDepth = ref<number | null>(null);

  const isStale = computed(() => errors.value.length > 0);
  const position = computed((last?: Position): Position => view.value?.position ?? last ?? OPENING);
  /** The run that the single view shows. */
  const run = computed(() => view.value?.runs[0] ?? null);
  /** Each view brings a new copy, but a step changes nothing in them, and should redraw nothing. */
  const timelines = computed((known?: readonly RunTimeline[]): readonly RunTimeline[] => {
    const latest = view.value?.timelines ?? [];
    return known && JSON.stringify(known) === JSON.stringify(latest) ? known : latest;
  });
  /** The first move at which two runs differ. */
  const difference = computed(() => view.value?.difference ?? null);
  /** Of the call whose variables are shown. */
  const depth = computed(() => pickedDepth.value ?? run.value?.depth ?? 1);

  function fail(error: unknown): void {
    failure.value = error instanceof Error ? error.message : String(error);
  }

  async function show(answer: Promise<View>, whose: readonly Side[] | null = null): Promise<void> {
    try {
      const shown = await answer;
      errors.value = shown.kind === "compile-error" ? shown.findings.flat() : [];
      if (shown.kind !== "runs") return void (view.value = null);
      view.value = shown;
      sides.value = whose ?? sides.value;
      if (shown.isWorking) void keepWorking();
    } catch (error) {
      fail(error);
      // What could not be opened must not show the picture of the project before.
      if (whose && failure.value === NOT_LOADED) view.value = null;
    }
  }

  /** False from an edit until the next jump: the user is typing, and must be left where they are. */
  let isFollowing = true;
  let isWorking = false;
  async function keepWorking(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    while (view.value?.isWorking && failure.value === null) {
      const before = run.value?.step;
      await show(engine.work());
      // A position past what was recorded moves on with the recording.
      if (run.value?.step !== before && isFollowing) jumps.value++;
    }
    isWorking = false;
  }

  let opening: Promise<void> | null = null;
  let isOutdated = false;
  let nextPosition: Position | undefined;
  let typingTimer: number | undefined;

  /** Changes that come while the engine is busy, as in painting walls, are opened together. */
  function open(): Promise<void> {
    clearTimeout(typingTimer);
    [typingTimer, isOutdated] = [undefined, true];
    opening ??= (async (): Promise<void> => {
      await Promise.resolve();
      while (isOutdated) {
        const at = nextPosition;
        [isOutdated, nextPosition, failure.value] = [false, undefined, null];
        const { projects } = project;
        await show(
          engine.prepare(projects).then(() => engine.open(projects, at)),
          project.sides,
        );
        openings.value++;
        pickedDepth.value = null;
        if (isFollowing) jumps.value++;
      }
      opening = null;
    })();
    return opening;
  }

  /** Opens what the project store now has, at this position. */
  function startAt(at: Position): Promise<void> {
    nextPosition = at;
    return open();
  }

  watch(
    () => [project.choice, project.work] as const,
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

  async function go(command: Command): Promise<void> {
    pending.value++;
    isFollowing = true;
    if (opening || typingTimer) await untilOpen();
    await show(steer.value?.(command).then((each) => engine.go(each)) ?? engine.go(command));
    pickedDepth.value = null;
    jumps.value++;
    pending.value--;
  }

  /** An edit that still waits for its pause is opened now, so that nothing is asked of the old code. */
  async function untilOpen(): Promise<void> {
    await (typingTimer ? open() : opening);
  }

  async function untilRecorded(): Promise<void> {
    await until(() => !view.value?.isWorking).toBe(true);
  }

  function setUnit(next: Unit): Promise<void> {
    unit.value = next;
    return show(engine.setUnit(next));
  }

  return {
    view,
    sides,
    run,
    timelines,
    difference,
    errors,
    isStale,
    failure,
    unit,
    position,
    pending,
    jumps,
    pickedDepth,
    depth,
    openings,
    fail,
    startAt,
    go,
    setUnit,
    untilRecorded,
    untilOpen,
    steer,
  };
});
