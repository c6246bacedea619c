import { checkMazes, lessonProject, type Lesson } from "@mazestep/lessons";
import type { Flaw } from "@mazestep/teaching";
import { onScopeDispose, shallowRef, watch, type ShallowRef } from "vue";
import { useEngine } from "../playback/engine";
import { usePlayer } from "../playback/player";
import { useDriver } from "../playback/driver";
import { lessonOf, variantOf } from "../project/sides";
import { useMazeInput } from "../project/maze-input";
import { useWork } from "../project/work-store";
import { useProject } from "../project/store";

export type Outcome =
  | { readonly kind: "checking"; readonly done: number; readonly count: number }
  /** `calls` counts the calls on the exercise's own maze. */
  | { readonly kind: "passed"; readonly count: number; readonly calls: number }
  | { readonly kind: "failed"; readonly maze: string; readonly flaw: Flaw }
  | { readonly kind: "doesNotCompile" };

export interface Checking {
  /** Null until the code as it now stands has been checked. */
  readonly outcome: Readonly<ShallowRef<Outcome | null>>;
  check(): Promise<void>;
  cancel(): void;
}

/** Runs the student's answer on each maze in turn, and opens the first that it fails on. */
export function useChecking(exercise: NonNullable<Lesson["exercise"]>): Checking {
  const [engine, driver, player] = [useEngine(), useDriver(), usePlayer()];
  const [project, mazeInput, work] = [useProject(), useMazeInput(), useWork()];
  const outcome = shallowRef<Outcome | null>(null);
  let turn = 0;

  function cancel(): void {
    turn++;
    outcome.value = null;
  }

  async function check(): Promise<void> {
    const own = ++turn;
    const [lesson, variant] = [lessonOf(project.choice), variantOf(project.choice)];
    const edits = work.runnable.edits[project.key];
    const mazes = checkMazes();
    let calls = 0;
    for (const [index, { id, maze }] of mazes.entries()) {
      outcome.value = { kind: "checking", done: index + 1, count: mazes.length };
      // The lesson's own binding and limits judge the answer, whatever has been set for this page.
      const answer = lessonProject(lesson, variant.id, maze, edits);
      const trial = await engine.teacher.check(answer, { forbidsTies: exercise.forbidsTies });
      if (own !== turn) return;
      if (!trial) return cancel();
      if (!trial.flaw) {
        if (id === exercise.maze) calls = trial.calls;
        continue;
      }
      if (trial.flaw.kind === "compile-error" && index === 0)
        return void (outcome.value = { kind: "doesNotCompile" });
      player.pause();
      project.choose({ maze: id, isComparing: false });
      outcome.value = { kind: "failed", maze: id, flaw: trial.flaw };
      return driver.startAt(trial.position);
    }
    outcome.value = { kind: "passed", count: mazes.length, calls };
  }

  watch(() => work.runnable.edits[project.key], cancel);
  watch(
    () => mazeInput.name,
    (name) => outcome.value?.kind === "failed" && outcome.value.maze !== name && cancel(),
  );
  onScopeDispose(cancel);

  return { outcome, check, cancel };
}
