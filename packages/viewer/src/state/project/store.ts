import { LESSONS } from "@mazestep/lessons";
import { isDrawn } from "@mazestep/project";
import type { Choice, Draft, Partner, Program, Settings } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed, shallowRef, watch } from "vue";
import { hasBug, isPartner, OWN_PROGRAM } from "./own-bug";
import { partnerFrom } from "./partners";
import { lessonOf, variantOf } from "./sides";
import { useWork } from "./work-store";

/** A user's own program has no lesson or maze to choose. */
export const NO_CHOICE: Choice = {
  lesson: OWN_PROGRAM,
  variant: "",
  maze: null,
  plot: null,
  isComparing: false,
  sides: null,
  program: null,
  copy: null,
};

const NO_SETTINGS: Settings = {};

/** Which project is open. Changes to a project are made in `editing/`. */
export const useProject = defineStore("project", () => {
  const work = useWork();
  const choice = shallowRef(NO_CHOICE);
  chooseLesson(LESSONS[0].id);

  /** Tells the open project from every other. */
  const key = computed(
    () => choice.value.program ?? choice.value.copy ?? lessonOf(choice.value).id,
  );
  /** The name and the list of files, where these are the user's to change. */
  const program = computed((): Program | null => work.runnable.programs[key.value] ?? null);
  const settings = computed(() => work.runnable.settings[key.value] ?? NO_SETTINGS);

  function choose(change: Partial<Choice>): void {
    choice.value = { ...choice.value, ...change };
  }

  /** The source that was last put beside the program. */
  const partner = computed((): Partner | null => {
    const kept = program.value && work.runnable.partners[key.value];
    return (kept?.follows && partnerFrom(work.runnable, kept.follows)) || (kept ?? null);
  });

  /** Undo or another tab may take away the bug or the partner that stands beside a program. */
  function isAlone(): boolean {
    const { isComparing, sides } = choice.value;
    if (!isComparing || !program.value) return false;
    return sides?.some(isPartner) ? !partner.value : !hasBug(program.value);
  }
  watch(isAlone, (is) => is && choose({ isComparing: false, sides: null }), { flush: "sync" });

  /** A built-in maze gives way to the new lesson's usual one; the user's own stays. */
  function chooseLesson(id: string): void {
    const { maze, plot, copy } = choice.value;
    choice.value = {
      ...NO_CHOICE,
      lesson: id,
      variant: variantOf({ lesson: id, variant: "" }).id,
      plot,
      maze: isDrawn(maze) && copy === null ? maze : null,
    };
  }

  function chooseProgram(programKey: string): void {
    choice.value = { ...NO_CHOICE, program: programKey };
  }

  function chooseCopy(copy: string): void {
    const place = work.all.places[copy] ?? work.all.copies[copy];
    choice.value = { ...NO_CHOICE, ...place.choice, copy };
  }

  /** Leaves a copy for the lesson that it was made from, and a program for the first lesson. */
  function close(): void {
    chooseLesson(lessonOf(choice.value).id);
  }

  /** Takes in a draft from elsewhere, which is no step to undo. A project that goes is closed. */
  function put(at: string, draft: Draft): void {
    const isGone = draft.deleted ?? !(draft.programs ?? draft.copies);
    if (isGone && at === (choice.value.program ?? choice.value.copy)) close();
    work.replace(at, draft);
  }

  return {
    choice,
    key,
    program,
    partner,
    settings,
    choose,
    chooseLesson,
    chooseProgram,
    chooseCopy,
    close,
    put,
  };
});
