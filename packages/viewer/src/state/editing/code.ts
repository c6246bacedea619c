import type { Line, Site, SourceFile } from "@mazestep/debugger";
import type { ShownCall } from "@mazestep/workbench";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useSources } from "./sources";
import { useQuery } from "../playback/query";
import { useDriver } from "../playback/driver";
import { usePlayback } from "../playback/store";
import { useLineup } from "../project/lineup";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { usePreferences } from "../view/preferences";
import { fileToShow } from "./changed-file";
import { useGuide } from "../project/guide";

export function startOf({ file, line }: Line): Site {
  return { file, line, column: 1, endLine: line, endColumn: 1 };
}

/** Which file the editor shows, and which line it points out. */
export const useCode = defineStore("code", () => {
  const [project, playback, preferences] = [useProject(), usePlayback(), usePreferences()];
  const [guide, lineup, driver] = [useGuide(), useLineup(), useDriver()];
  const [work, sources] = [useWork(), useSources()];

  const files = computed((): SourceFile[] =>
    lineup.ownProject.files.map(({ name, text }) => ({
      name,
      text: guide.translate(text, preferences.language),
    })),
  );
  const wantedFile = ref("");
  const file = computed(
    () => files.value.find(({ name }) => name === wantedFile.value) ?? files.value[0],
  );
  /** A new object each time, so that asking for the same line scrolls to it again. */
  const revealed = shallowRef<Site | null>(null);

  const asked = useQuery<ShownCall[]>(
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

  function edit(text: string, goesOn?: boolean): void {
    sources.edit(file.value.name, guide.translate(text, "en"), goesOn);
  }

  /** Counts the changes to the files. A switch of variant, language or project does not count. */
  const changes = ref(0);
  watch(
    () => [project.key, work.runnable, lineup.ownProject.files] as const,
    ([key, now, after], [keyBefore, workBefore, before]) => {
      if (key !== keyBefore || now === workBefore || !work.isTyped) return;
      const open = before.find(({ name }) => name === wantedFile.value) ?? before[0];
      wantedFile.value = fileToShow(open.name, before, after);
      changes.value++;
    },
    { flush: "sync" },
  );

  // Only a jump moves the editor. A run after an edit must leave the user where they are typing.
  watch([() => driver.jumps, () => pickedCall.value?.depth], () => {
    const at = pickedCall.value?.at ?? playback.run?.at;
    if (at && !playback.isStale && !project.choice.isComparing) reveal(at);
  });

  return { files, file, wantedFile, revealed, changes, pickedCall, reveal, edit };
});
