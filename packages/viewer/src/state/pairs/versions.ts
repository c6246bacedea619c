import type { SourceFile } from "@mazestep/debugger";
import { isSameValue, withEntry, type Table } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed, shallowRef, watch } from "vue";
import { useDriver } from "../playback/driver";
import { usePlayback } from "../playback/store";
import { useLineup } from "../project/lineup";
import { useProject } from "../project/store";

/** The text of a program at a time when it ran. */
export interface Version {
  readonly files: readonly SourceFile[];
  readonly time: number;
}

/** Code that compiles for a shorter time than this was only on the way to an edit. */
const REST_MS = 5000;
/** The first one, and the latest ones. */
const MAX_VERSIONS = 5;

/** The forms that each program has had since the page was opened. */
export const useVersions = defineStore("versions", () => {
  const [project, lineup, playback, driver] = [
    useProject(),
    useLineup(),
    usePlayback(),
    useDriver(),
  ];
  /** By program and variant, the oldest first. */
  const all = shallowRef<Table<readonly Version[]>>({});
  const key = computed(() => `${project.key} ${lineup.ownSide.variant}`);
  const others = computed(() =>
    (all.value[key.value] ?? []).filter(
      ({ files }) => !isSameValue(files, lineup.ownProject.files),
    ),
  );

  /** The version that is running, and whether the user has stepped through it. */
  let running: { key: string; version: Version; isUsed: boolean } | null = null;

  function keep(at: string, version: Version): void {
    const before = (all.value[at] ?? []).filter(({ files }) => !isSameValue(files, version.files));
    const [first, ...later] = [...before, version];
    all.value = withEntry(all.value, at, [first, ...later.slice(1 - MAX_VERSIONS)]);
  }

  watch(
    () => driver.openings,
    () => {
      const { files } = lineup.ownProject;
      if (running?.key === key.value && isSameValue(running.version.files, files)) return;
      const time = Date.now();
      if (running && (running.isUsed || time - running.version.time >= REST_MS))
        keep(running.key, running.version);
      const isUsed = !all.value[key.value];
      running = project.program &&
        playback.view && { key: key.value, version: { files, time }, isUsed };
    },
    { flush: "sync" },
  );
  watch(
    () => driver.pending,
    () => running && (running.isUsed = true),
    { flush: "sync" },
  );

  /** Those that differ from the code in the editor, the latest first. */
  const earlier = computed(() => [...others.value].reverse());
  return { earlier };
});
