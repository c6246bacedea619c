import { createMarkTeller } from "@mazestep/messages/marking";
import { ENCODINGS, isSameValue, type Partner, type Settings } from "@mazestep/project";
import { caseSetOf, examOf, type CaseSet } from "@mazestep/project/handed";
import { csvOf, groupsOf, type Mark, type ExaminerThread } from "@mazestep/project/marking";
import { inputOf } from "@mazestep/repair/plain";
import { until } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, inject, shallowRef, watch } from "vue";
import { usePairs } from "../pairs/store";
import { START_ENGINE, useEngine } from "../playback/engine";
import type { Delivery } from "../programs/arrivals";
import { useDesk } from "../programs/desk";
import { refuse } from "../programs/reading";
import { CORRECT, filesIn } from "../project/own-bug";
import { previewKeyOf } from "../project/preview-key";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { usePreview } from "../sharing/preview";
import { useTeaching } from "../teaching/store";
import { usePreferences } from "../view/preferences";
import { Sitting } from "./sitting";

/** A run that never ends is shown for so many steps, or so many times the solution's if that is more. */
const [ENDLESS_STEPS, ENDLESS_FACTOR] = [200_000, 10];

/** A class's marks. They last until another class is marked, and nothing of them is stored. */
export const useMarking = defineStore("marking", () => {
  const [desk, project, work] = [useDesk(), useProject(), useWork()];
  const [pairs, preview, preferences] = [usePairs(), usePreview(), usePreferences()];
  const engine = useEngine();
  const startEngine = inject(START_ENGINE);
  const teller = computed(() => createMarkTeller(preferences.language));

  function hire(): ExaminerThread {
    if (!startEngine) throw new Error("No engine can be started");
    const started = startEngine();
    return { examiner: started.engine.examiner, dismiss: started.stop };
  }

  const teachers = computed(() => {
    if (desk.teacher === null) return null;
    const { programs: all, settings } = work.runnable;
    return { program: all[desk.teacher], settings: settings[desk.teacher] };
  });
  const setNow = computed((): CaseSet | null => teachers.value && caseSetOf(teachers.value));

  const latest = shallowRef<Sitting | null>(null);
  const sitting = computed(() => (latest.value?.teacher === desk.teacher ? latest.value : null));
  const marks = computed(() => sitting.value?.marks ?? []);
  const groups = computed(() => groupsOf(marks.value));
  const isOutdated = computed(() => !isSameValue(sitting.value?.given, setNow.value));
  const className = computed(() => {
    const { folder, all = [] } = sitting.value?.delivery ?? {};
    return (
      folder ??
      (all.length === 1 ? all[0].name.replace(/\.zip$/i, "") : (teachers.value?.program.name ?? ""))
    );
  });

  async function start(delivery: Delivery, codePage?: string): Promise<void> {
    if (desk.teacher === null || !setNow.value) return;
    latest.value?.stop();
    latest.value = new Sitting(desk.teacher, setNow.value, delivery, hire, codePage);
    await latest.value.run();
  }

  watch(
    () => desk.waiting,
    (delivery) => {
      if (!delivery) return;
      desk.waiting = null;
      void start(delivery);
    },
    { immediate: true },
  );

  function solution(): Partner | null {
    if (!teachers.value) return null;
    const { program, settings } = teachers.value;
    const { language, encoding, assignment } = settings;
    const name = assignment ? teller.value.word("solution") : program.name;
    return { kind: "program", name, files: filesIn(program, CORRECT), language, encoding };
  }

  const lastVisited = shallowRef<readonly [string, number] | null>(null);
  const isLastVisited = ({ name }: Mark, caseIndex: number): boolean =>
    isSameValue(lastVisited.value, [name, caseIndex]);

  /** To record and compare all the steps that marking allows would take many seconds. */
  async function stepsToShow(set: CaseSet, caseIndex: number, marked: number): Promise<number> {
    if (!teachers.value) return marked;
    const { program, settings } = teachers.value;
    const { language, encoding } = settings;
    const { project } = examOf(set, { files: filesIn(program, CORRECT), language, encoding });
    const exam = { project, cases: [set.cases[caseIndex]] };
    const results = await engine.examiner.check(exam).catch(() => null);
    const needed = results?.cases[0].steps ?? marked;
    return Math.max(needed, Math.min(marked, Math.max(ENDLESS_STEPS, ENDLESS_FACTOR * needed)));
  }

  /** Opens the student's run of one case beside the solution's, as a preview, which is never stored. */
  async function visit(mark: Mark, caseIndex: number): Promise<void> {
    const from = sitting.value;
    const student = from?.studentOf(mark);
    const handed = from && (await student?.read(from.decoderFor(student)));
    const cell = mark.cases[caseIndex];
    const isEndless = from && cell.verdict === "limit";
    const maxSteps = isEndless ? await stepsToShow(from.set, caseIndex, cell.steps) : undefined;
    const beside = solution();
    if (!from || !handed || !beside || from !== sitting.value) return;
    desk.isOpen = false;
    if ("reason" in handed.work) return refuse("programs.unreadable");
    const {
      project: { files, encoding, ...runs },
      cases,
      comparison,
      rules,
    } = examOf(from.set, handed.work);
    const settings: Settings = {
      ...{ ...runs, cases, comparison, input: inputOf(cases[caseIndex]), isInputClosed: true },
      encoding: ENCODINGS.find((each) => each === encoding),
      maxSteps: maxSteps ?? runs.maxSteps,
      assignment: rules && { task: "", rules, hints: "change" },
    };
    const key = previewKeyOf(from.teacher);
    useTeaching().leave();
    project.put(key, { programs: { name: mark.name, files }, settings });
    project.chooseProgram(key);
    [desk.visited, lastVisited.value] = [{ mark, cell }, [mark.name, caseIndex]];
    if (cell.verdict !== "compile-error") await pairs.showBeside(beside);
  }

  function backToTable(): void {
    preview.leave();
    desk.isOpen = true;
  }

  /** Waits for the hints that are being looked for. Null if that is stopped, or the class is left. */
  async function csv(): Promise<string | null> {
    const from = sitting.value;
    if (from?.state.progress) {
      await until(() => from.state.progress).toBeNull();
      if (from.state.isStopped || from !== sitting.value) return null;
    }
    return csvOf(teller.value.table(marks.value, groups.value));
  }

  return {
    teller,
    sitting,
    marks,
    groups,
    isOutdated,
    className,
    start,
    visit,
    isLastVisited,
    backToTable,
    csv,
  };
});
