import type { Command, Direction, Line } from "@mazestep/debugger";
import { defineStore } from "pinia";
import { computed, ref, shallowRef } from "vue";
import { useEngine } from "../playback/engine";
import { usePlayer } from "../playback/player";
import { useDriver } from "../playback/driver";
import { useProject } from "../project/store";
import { useTeaching } from "../teaching/store";
import { isSameLine } from "./follow-lines";
import { useMarks } from "./marks";

export type Motion = "into" | "over" | "out" | "continue" | "cursor";

/** The debugger's bar, its dialogs and its commands. */
export const useDebugger = defineStore("debugger", () => {
  const [engine, project, player, driver] = [useEngine(), useProject(), usePlayer(), useDriver()];
  const [marks, teaching] = [useMarks(), useTeaching()];

  /** The debugger works on one run, and is hidden while a class predicts. */
  const isAvailable = computed(() => !project.choice.isComparing && !teaching.isPredicting);
  const isOpen = ref(false);
  const dialog = ref<"marks" | "keys" | null>(null);
  /** The line that the editor's cursor is on. */
  const cursor = shallowRef<Line | null>(null);

  /** Switches to stepping by line. By try, the highlight would not enter a helper that is hit. */
  async function byLine(command: Command): Promise<void> {
    if (driver.unit !== "line") void driver.setUnit("line");
    await player.command(command);
  }

  /** As in gdb, a line with no code stands for the next that has some. */
  async function withCode(line: Line): Promise<Line> {
    return { ...line, line: (await engine.inspector.lineWithCode(line)) ?? line.line };
  }

  async function move(motion: Motion, direction: Direction): Promise<void> {
    isOpen.value = true;
    if (motion !== "continue" && motion !== "cursor") return byLine({ kind: motion, direction });
    const { guarded, breakpoints } = marks.current;
    if (motion === "continue")
      return byLine({ kind: "continue", direction, stops: { guarded, breakpoints } });
    if (!cursor.value) return;
    const goal = { ...(await withCode(cursor.value)), condition: "", hit: null };
    return byLine({
      kind: "continue",
      direction,
      stops: { guarded, breakpoints: [...breakpoints, goal] },
    });
  }

  const hasBreakpoint = (line: Line): boolean =>
    marks.current.breakpoints.some((each) => isSameLine(each, line));

  async function toggleBreakpoint(line: Line): Promise<void> {
    isOpen.value = true;
    marks.toggleBreakpoint(hasBreakpoint(line) ? line : await withCode(line));
  }

  async function editBreakpoint(line: Line): Promise<void> {
    const found = hasBreakpoint(line) ? line : await withCode(line);
    if (!hasBreakpoint(found)) marks.toggleBreakpoint(found);
    [isOpen.value, cursor.value, dialog.value] = [true, found, "marks"];
  }

  function seek(step: number): Promise<void> {
    return byLine({ kind: "seek", run: 0, step });
  }

  return { isAvailable, isOpen, dialog, cursor, move, toggleBreakpoint, editBreakpoint, seek };
});
