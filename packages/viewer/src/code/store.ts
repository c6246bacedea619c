import { translateComments } from "@mazestep/lessons";
import type { Language } from "@mazestep/messages";
import type { Call, Site, SourceFile } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useQuery } from "../playback/query";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import { usePreferences } from "../shell/preferences";

/** Which file the editor shows, and which line it points out. */
export const useCode = defineStore("code", () => {
  const [project, playback, preferences] = [useProject(), usePlayback(), usePreferences()];

  const inLanguage = (text: string, language: Language): string =>
    project.program ? text : translateComments(project.lesson, text, language);

  const files = computed((): SourceFile[] =>
    project.ownProject.files.map(({ name, text }) => ({
      name,
      text: inLanguage(text, preferences.language),
    })),
  );
  const wantedFile = ref("");
  const file = computed(
    () => files.value.find(({ name }) => name === wantedFile.value) ?? files.value[0],
  );
  /** A new object each time, so that asking for the same line scrolls to it again. */
  const revealed = shallowRef<Site | null>(null);

  const asked = useQuery<Call[]>(
    (engine) =>
      playback.pickedDepth === null
        ? []
        : engine.calls(0, playback.pickedDepth, { first: 0, count: 1 }),
    [],
  );
  const pickedCall = computed(
    () => asked.value.find(({ depth }) => depth === playback.pickedDepth) ?? null,
  );

  function reveal(at: Site): void {
    wantedFile.value = at.file;
    revealed.value = { ...at };
  }

  function edit(name: string, text: string): void {
    project.edit(name, inLanguage(text, "en"));
  }

  // Only a jump turns the page: a run after an edit must leave the user where they are typing.
  watch([() => playback.jumps, () => pickedCall.value?.depth], () => {
    const at = pickedCall.value?.at ?? playback.run?.at;
    if (at && !playback.isStale && !project.choice.isComparing) reveal(at);
  });

  return { files, file, wantedFile, revealed, pickedCall, reveal, edit };
});
