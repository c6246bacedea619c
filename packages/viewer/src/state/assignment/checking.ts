import { checkMazes, lessonProject, type Lesson } from "@mazestep/lessons";
import type { CaseResult } from "@mazestep/repair";
import type { Flaw } from "@mazestep/teaching";
import { until } from "@vueuse/core";
import { defineStore } from "pinia";
import { shallowRef, watch } from "vue";
import { useCases } from "../answers/cases";
import { useHelp } from "../answers/help";
import { useResults } from "../answers/results";
import { useDriver } from "../playback/driver";
import { useEngine } from "../playback/engine";
import { usePlayer } from "../playback/player";
import { useMaterial } from "../project/material";
import { useMazeInput } from "../project/maze-input";
import { lessonOf, variantOf } from "../project/sides";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { usePlayback } from "../playback/store";

export type Outcome =
  | { readonly kind: "checking"; readonly share?: number }
  /** `calls` counts the calls on an exercise's own maze. */
  | { readonly kind: "passed"; readonly count: number; readonly calls?: number }
  | { readonly kind: "failed"; readonly result: CaseResult }
  | { readonly kind: "failed"; readonly maze: string; readonly flaw: Flaw }
  | { readonly kind: "doesNotCompile" | "noCases" };

/** Check: tries the answer to the open assignment on each case, and opens the first that it fails. */
export const useChecking = defineStore("checking", () => {
  const [engine, driver, player] = [useEngine(), useDriver(), usePlayer()];
  const [project, material, mazeInput] = [useProject(), useMaterial(), useMazeInput()];
  const [cases, results, work] = [useCases(), useResults(), useWork()];
  const [playback, help] = [usePlayback(), useHelp()];
  /** Null until the code as it now stands has been checked. */
  const outcome = shallowRef<Outcome | null>(null);
  let turn = 0;

  function cancel(): void {
    turn++;
    outcome.value = null;
  }

  /** A case that is an input is judged by the output. */
  async function tryInputs(own: number): Promise<Outcome | null> {
    if (cases.all.length === 0) return { kind: "noCases" };
    await until(() => results.all !== null || outcome.value === null).toBe(true);
    if (own !== turn) return null;
    const result = results.failing.at(0);
    if (!result) return { kind: "passed", count: cases.all.length };
    if (result.verdict === "compile-error") return { kind: "doesNotCompile" };
    player.pause();
    help.showCases();
    void results.pick(cases.all.findIndex(({ name }) => name === result.name));
    return { kind: "failed", result };
  }

  /** A case that is a maze is judged by the picture, since many outputs are right. */
  async function tryMazes(
    own: number,
    exercise: NonNullable<Lesson["exercise"]>,
  ): Promise<Outcome | null> {
    const [lesson, variant] = [lessonOf(project.choice), variantOf(project.choice)];
    const edits = work.runnable.edits[project.key];
    const { assignment, demands } = exercise;
    const mazes = checkMazes();
    let calls = 0;
    for (const [index, { id, maze }] of mazes.entries()) {
      outcome.value = { kind: "checking", share: index / mazes.length };
      // The lesson's own binding and limits judge the answer, whatever has been set for this page.
      const answer = lessonProject(lesson, variant.id, maze, edits);
      const trial = await engine.teacher.check(answer, assignment.rules, demands);
      if (own !== turn || !trial) return null;
      if (!trial.flaw) {
        if (id === exercise.maze) calls = trial.calls;
        continue;
      }
      if (trial.flaw.kind === "compile-error" && index === 0) return { kind: "doesNotCompile" };
      player.pause();
      project.choose({ maze: id, isComparing: false });
      void driver.startAt(trial.position);
      return { kind: "failed", maze: id, flaw: trial.flaw };
    }
    return { kind: "passed", count: mazes.length, calls };
  }

  async function check(): Promise<void> {
    const own = ++turn;
    outcome.value = { kind: "checking" };
    const trying = material.exercise ? tryMazes(own, material.exercise) : tryInputs(own);
    const found = await trying.catch(playback.fail);
    if (own === turn) outcome.value = found ?? null;
  }

  watch([() => project.key, () => work.runnable.edits[project.key], () => results.exam], cancel);
  watch(
    () => mazeInput.name,
    (name) => outcome.value && "maze" in outcome.value && outcome.value.maze !== name && cancel(),
  );

  return { outcome, check, cancel };
});
