import type { CompileFinding, Position } from "@mazestep/debugger";
import { OPENING } from "@mazestep/debugger/plain";
import type { Side } from "@mazestep/project";
import type { RunsView, RunTimeline } from "@mazestep/workbench";
import { defineStore } from "pinia";
import { computed, ref, shallowRef } from "vue";

/** The engine's latest answer: where we are in time, and what is seen there. `driver` asks for it. */
export const usePlayback = defineStore("playback", () => {
  /** Null while the code does not compile: the last picture would be of another program. */
  const view = shallowRef<RunsView | null>(null);
  /** The sides that `view` shows. They lag behind the lineup's until the engine has answered. */
  const sides = shallowRef<readonly Side[]>([]);
  const errors = shallowRef<readonly CompileFinding[]>([]);
  /** For each run, whether its code fails to compile. */
  const areBroken = shallowRef<readonly boolean[]>([]);
  /** The engine itself has failed, with this message. */
  const failure = ref<string | null>(null);
  /** The depth of the call that the user has picked, until the next jump. */
  const pickedDepth = ref<number | null>(null);

  /** Unlike `view`, it does not change with each step. */
  const hasView = computed(() => view.value !== null);
  const isStale = computed(() => errors.value.length > 0);
  const position = computed((last?: Position): Position => view.value?.position ?? last ?? OPENING);
  /** The run that the single view shows. */
  const run = computed(() => view.value?.runs[0] ?? null);
  const timelines = computed((): readonly RunTimeline[] => view.value?.timelines ?? []);
  /** The first move at which two runs differ. */
  const difference = computed(() => view.value?.difference ?? null);
  /** The depth of the call whose variables are shown. */
  const depth = computed(() => pickedDepth.value ?? run.value?.depth ?? 1);

  /** An engine that dies fails all its open questions with one error, some after its restart. */
  let lastError: unknown;
  function fail(error: unknown): void {
    if (error === lastError) return;
    lastError = error;
    failure.value = error instanceof Error ? error.message : String(error);
  }

  return {
    view,
    hasView,
    sides,
    run,
    position,
    timelines,
    difference,
    errors,
    areBroken,
    isStale,
    pickedDepth,
    depth,
    failure,
    fail,
  };
});
