import { computed, type Component, type ComputedRef } from "vue";
import { useTabs } from "../pictures/tabs";
import { useCases } from "../state/answers/cases";
import { useHelp } from "../state/answers/help";
import { useDebugger } from "../state/debugging/store";
import DataPane from "./panes/DataPane.vue";
import DetailsPane from "./panes/DetailsPane.vue";
import PicturesPane from "./panes/PicturesPane.vue";
import StripPane from "./panes/StripPane.vue";
import TreePane from "./panes/TreePane.vue";
import { lateComponent } from "../ui/late-parts";

const WhyPane = lateComponent(() => import("../features/why/WhyPane.vue"));
const HintPane = lateComponent(() => import("../features/hints/HintPane.vue"));

/** `weight` is a pane's share of its column. A small screen names its tab with the word `shell.NAME`. */
export const PANES = {
  pictures: { Pane: PicturesPane, weight: 13 },
  tree: { Pane: TreePane, weight: 11 },
  calls: { Pane: DataPane, weight: 7 },
  output: { Pane: DetailsPane, weight: 4 },
  strip: { Pane: StripPane, weight: 1 },
  why: { Pane: WhyPane, weight: 13 },
  hint: { Pane: HintPane, weight: 9 },
} satisfies Record<string, { Pane: Component; weight: number }>;

export type PaneName = keyof typeof PANES;

/** The output needs more room beside what is expected, and while its words are asked about. */
export function weightOf(pane: PaneName): number {
  const isLookedInto = useCases().all.length > 0 || useHelp().isOpen;
  return pane === "output" && isLookedInto ? 11 : PANES[pane].weight;
}

/** What stands to the right of the code. */
export interface Layout {
  readonly columns: readonly [middle: readonly PaneName[], right: readonly PaneName[]];
  /** A pane that lies under both columns. */
  readonly under?: PaneName;
  /** The widths of the code and the two columns. */
  readonly widths: "picture" | "even";
}

const ONE_PICTURE: Layout = { columns: [["pictures"], ["calls", "output"]], widths: "picture" };
const WITH_STRIP: Layout = { ...ONE_PICTURE, under: "strip" };
const WITH_TREE: Layout = {
  columns: [
    ["pictures", "calls"],
    ["tree", "output"],
  ],
  widths: "even",
};

const WITH_WHY: Layout = {
  columns: [
    ["pictures", "calls"],
    ["why", "output"],
  ],
  widths: "even",
};
const WITH_HINT: Layout = {
  columns: [
    ["pictures", "calls", "output"],
    ["why", "hint"],
  ],
  widths: "even",
};

export function useLayout(): ComputedRef<Layout> {
  const tabs = useTabs();
  const [help, cases, debug] = [useHelp(), useCases(), useDebugger()];
  return computed(() => {
    // The causes would give away what a class is to predict.
    if (help.isOpen && debug.isAvailable) return cases.all.length > 0 ? WITH_HINT : WITH_WHY;
    if (tabs.isTreeBeside) return WITH_TREE;
    return tabs.leading?.Memory ? WITH_STRIP : ONE_PICTURE;
  });
}
