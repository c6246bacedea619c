import { ENCODINGS, isSameValue, type Partner, type Settings } from "@mazestep/project";
import { examOf, type CaseSet } from "@mazestep/project/handed";
import { type Mark } from "@mazestep/project/marking";
import { inputOf } from "@mazestep/repair/plain";
import { defineStore } from "pinia";
import { shallowRef } from "vue";
import { usePairs } from "../pairs/store";
import { useEngine } from "../playback/engine";
import { useDesk } from "./desk";
import { refuse } from "../programs/reading";
import { CORRECT, filesIn } from "../project/own-bug";
import { previewKeyOf } from "../project/preview-key";
import { useProject } from "../project/store";
import { usePreview } from "../sharing/preview";
import { useTeaching } from "../teaching/store";
import { useMarking } from "./store";

/** A run that never ends is shown for so many steps, or so many times the solution's if that is more. */
const [ENDLESS_STEPS, ENDLESS_FACTOR] = [200_000, 10];

/** A look at one student's run, from the table of marks. */
export const useVisit = defineStore("visit", () => {
  const [desk, marking, project] = [useDesk(), useMarking(), useProject()];
  const [engine, pairs, preview] = [useEngine(), usePairs(), usePreview()];

  function solution(): Partner | null {
    if (!marking.teachers) return null;
    const { program, settings } = marking.teachers;
    const { language, encoding, assignment } = settings;
    const name = assignment ? marking.teller.word("solution") : program.name;
    return { kind: "program", name, files: filesIn(program, CORRECT), language, encoding };
  }

  const lastVisited = shallowRef<readonly [string, number] | null>(null);
  const isLast = ({ name }: Mark, caseIndex: number): boolean =>
    isSameValue(lastVisited.value, [name, caseIndex]);

  /** To record and compare all the steps that marking allows would take many seconds. */
  async function stepsToShow(set: CaseSet, caseIndex: number, marked: number): Promise<number> {
    if (!marking.teachers) return marked;
    const { program, settings } = marking.teachers;
    const { language, encoding } = settings;
    const { project } = examOf(set, { files: filesIn(program, CORRECT), language, encoding });
    const exam = { project, cases: [set.cases[caseIndex]] };
    const results = await engine.examiner.check(exam).catch(() => null);
    const needed = results?.cases[0].steps ?? marked;
    return Math.max(needed, Math.min(marked, Math.max(ENDLESS_STEPS, ENDLESS_FACTOR * needed)));
  }

  /** Opens the student's run of one case beside the solution's, as a preview, which is never stored. */
  async function open(mark: Mark, caseIndex: number): Promise<void> {
    const from = marking.sitting;
    const student = from?.studentOf(mark);
    const handed = from && (await student?.read(from.decoderFor(student)));
    const cell = mark.cases[caseIndex];
    const isEndless = from && cell.verdict === "limit";
    const maxSteps = isEndless ? await stepsToShow(from.set, caseIndex, cell.steps) : undefined;
    const beside = solution();
    if (!from || !handed || !beside || from !== marking.sitting) return;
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

  return { open, isLast, backToTable };
});
