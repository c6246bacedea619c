import type { SourceFile } from "@mazestep/debugger";
import type { Stop } from "@mazestep/lessons";
import { isSameValue } from "@mazestep/project";
import type { Anchor, LineAnchor } from "@mazestep/teaching";
import { defineStore } from "pinia";
import { computed, watch } from "vue";
import { useUndo, type Manner } from "../editing/undo";
import { useDriver } from "../playback/driver";
import { useEngine } from "../playback/engine";
import { usePlayer } from "../playback/player";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { usePreferences } from "../view/preferences";
import { stopViewNow } from "./arranging";
import { followAnchor } from "./follow-stops";

export const isOnLine = (at: Anchor): at is LineAnchor => typeof at === "object" && "code" in at;

/** Changes to the open project's own walk-through. An index counts from 0. */
export const useWalkThrough = defineStore("walk-through", () => {
  const [project, material, lineup, work] = [useProject(), useMaterial(), useLineup(), useWork()];
  const [engine, driver, player] = [useEngine(), useDriver(), usePlayer()];
  const [undo, preferences] = [useUndo(), usePreferences()];

  function change(
    action: string,
    index: number,
    edit: (stops: Stop[]) => unknown,
    manner?: Manner,
  ): void {
    const stops = [...material.walkThrough];
    edit(stops);
    const label = { key: `walk-through.${action}`, values: { number: index + 1 } };
    undo.record(label, { walkThroughs: stops.length > 0 ? stops : undefined }, manner);
  }

  const amend = (action: string, index: number, parts: Partial<Stop>, manner?: Manner): void =>
    change(action, index, (stops) => (stops[index] = { ...stops[index], ...parts }), manner);

  /** The moment and the view on show. Null if nothing runs, or another project has been opened since. */
  async function here(): Promise<Omit<Stop, "text"> | null> {
    const { key } = project;
    player.pause();
    await driver.untilOpen();
    const view = stopViewNow();
    const at = await engine.teacher.anchor();
    return at && key === project.key ? { ...view, at } : null;
  }

  /** False if there is no moment to stop at. */
  async function add(index: number): Promise<boolean> {
    const place = await here();
    if (place) change("adding", index, (stops) => stops.splice(index, 0, { ...place, text: "" }));
    return place !== null;
  }

  async function moveHere(index: number): Promise<void> {
    const place = await here();
    if (place && material.walkThrough[index]) amend("moving", index, place);
  }

  function reword(index: number, part: "text" | "question", text: string): void {
    const before = material.walkThrough[index][part] ?? "";

    const typed = [preferences.inLanguage(before), text] as const;
    amend(`${part}Typing`, index, { [part]: preferences.reworded(before, text) }, { typed });
  }

  function askFirst(index: number, isOn: boolean): void {
    amend("questionTyping", index, { question: isOn ? "" : undefined });
  }

  function reorder(from: number, to: number): void {
    change("moving", from, (stops) => stops.splice(to, 0, ...stops.splice(from, 1)));
  }

  function remove(index: number): void {
    const news = { key: "walk-through.removed", values: { number: index + 1 } };
    change("removing", index, (stops) => stops.splice(index, 1), { news });
  }

  /** Each stop's files: those of its own variant, whichever is being edited. */
  const sources = computed((): (readonly SourceFile[])[] => {
    const { side, variants, walkThrough } = material;
    if (walkThrough.length === 0) return [];
    const all = side
      ? variants.map(({ id }) => lineup.projectOf({ ...side, variant: id }))
      : [lineup.ownProject];
    return walkThrough.map(
      ({ variant }) =>
        all[variant === undefined ? 0 : variants.findIndex(({ id }) => id === variant)]?.files ??
        [],
    );
  });

  // This runs at once, so that the stops move within the undo step that moved their lines.
  watch(
    () => [material.walkThrough, work.runnable, sources.value] as const,
    ([stops, runnable, after], [stopsBefore, runnableBefore, before]) => {
      if (stops !== stopsBefore || runnable === runnableBefore) return;
      const followed = stops.map((stop, i) =>
        isOnLine(stop.at) ? { ...stop, at: followAnchor(stop.at, before[i], after[i]) } : stop,
      );
      if (!isSameValue(followed, stops)) work.change(project.key, { walkThroughs: followed });
    },
    { flush: "sync" },
  );

  return { add, moveHere, reword, askFirst, reorder, remove };
});
