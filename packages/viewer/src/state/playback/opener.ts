import type { Position } from "@mazestep/debugger";
import { OPENING } from "@mazestep/debugger/plain";
import type { Side } from "@mazestep/project";
import type { View } from "@mazestep/workbench";
import { computed, shallowRef, watch, type ComputedRef } from "vue";
import { useLineup } from "../project/lineup";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { useEngine } from "./engine";
import { usePlayback } from "./store";

/** How long typing must pause before the edit is run. */
const TYPING_PAUSE_MS = 300;

/** The picture of the project before may stay this long, so that a quick opening does not flicker. */
const LINGERING_MS = 800;

/** A change of any of these starts the run from its beginning. Other changes keep the position. */
const NEW_BEGINNINGS = ["lesson", "program", "copy", "maze", "plot"] as const;

interface Listener {
  changed(isTyped: boolean): void;
  /** Shows the first view of a run. False if that opening was abandoned. */
  show(view: Promise<View | null>, sides: readonly Side[]): Promise<boolean>;
  opened(): void;
}

interface Opener {
  /** The engine is compiling, or running the first steps. */
  readonly isOpening: ComputedRef<boolean>;
  /** The same, or an edit waits for its pause. */
  isBehind(): boolean;
  /** Opens the lineup as it is now, at this position. An earlier key must not lead away from there. */
  startAt(at: Position): Promise<void>;
  /** Opens at once an edit that still waits for its pause, so that nothing is asked of old code. */
  untilOpen(): Promise<void>;
  /** The same for a command. False if that is dropped meanwhile. */
  isWantedOnceOpen(): Promise<boolean>;
  dropWaitingCommands(): void;
}

/** Opens the project in the engine after each change. */
export function useOpener(listener: Listener): Opener {
  const [engine, playback] = [useEngine(), usePlayback()];
  const [project, lineup, work] = [useProject(), useLineup(), useWork()];

  const opening = shallowRef<Promise<void> | null>(null);
  let isOutdated = false;
  let shownKey = project.key;
  let nextPosition: Position | undefined;
  let typingTimer: number | undefined;
  const waits = new Set<(isWanted: boolean) => void>();

  async function openUntilCurrent(): Promise<void> {
    await Promise.resolve();
    const lingering = setTimeout(() => {
      if (shownKey !== project.key) playback.view = null;
    }, LINGERING_MS);
    while (isOutdated) {
      const at = nextPosition;
      [isOutdated, nextPosition, playback.failure] = [false, undefined, null];
      const [{ projects, sides }, { key }] = [lineup, project];
      const view = engine.prepare(projects).then(() => engine.openInSlices(projects, at));
      if (await listener.show(view, sides)) {
        shownKey = key;
        listener.opened();
      } else nextPosition ??= at;
    }
    clearTimeout(lingering);
    opening.value = null;
  }

  /**
   * Changes that come while the engine is busy, as in painting walls, are opened together. They do
   * not wait for a program whose first steps are slow.
   */
  function open(): Promise<void> {
    clearTimeout(typingTimer);
    [typingTimer, isOutdated] = [undefined, true];
    if (opening.value) engine.abandonOpening().catch(playback.fail);
    return (opening.value ??= openUntilCurrent());
  }

  watch(
    () => [project.choice, work.runnable] as const,
    ([choice], [before]) => {
      clearTimeout(typingTimer);
      if (NEW_BEGINNINGS.some((part) => choice[part] !== before[part])) nextPosition ??= OPENING;
      const isTyped = choice === before && work.isTyped;
      listener.changed(isTyped);
      if (isTyped) typingTimer = window.setTimeout(open, TYPING_PAUSE_MS);
      else void open();
    },
    { flush: "sync" },
  );

  function startAt(at: Position): Promise<void> {
    dropWaitingCommands();
    nextPosition = at;
    return open();
  }

  async function untilOpen(): Promise<void> {
    await (typingTimer ? open() : opening.value);
  }

  function isWantedOnceOpen(): Promise<boolean> {
    return new Promise((end) => {
      waits.add(end);
      void untilOpen().then(() => waits.delete(end) && end(true));
    });
  }

  function dropWaitingCommands(): void {
    for (const end of waits) end(false);
  }

  const isOpening = computed(() => opening.value !== null);
  const isBehind = (): boolean => isOpening.value || Boolean(typingTimer);
  return { isOpening, isBehind, startAt, untilOpen, isWantedOnceOpen, dropWaitingCommands };
}
