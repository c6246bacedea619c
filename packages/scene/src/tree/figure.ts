import type { Figure } from "../contract/figure";
import { LinkedDrawing } from "../linked/drawing";
import { fitsAs, habitBehind, proposeAs } from "../linked/habit";
import { thumbnailOf } from "../linked/thumbnail";
import type { TreeScene } from "../linked/types";
import { activationsOf } from "../shapes/variables";
import { fixedSpots, forestOf, tidySpots } from "./forest";

/** Of a tree in a large heap, so many nodes are drawn: those nearest to the program's pointers. */
const MOST_NODES = 31;
const THUMBNAIL_NODES = 24;

export const tree: Figure<TreeScene> = {
  kind: "tree",
  fits: (study, variable) => fitsAs("tree", study, variable),
  propose: (study) => proposeAs("tree", study),

  open(study, [variable]) {
    const habit = habitBehind(study, variable);
    const drawing = new LinkedDrawing(study, habit);
    return {
      sceneAt(sight) {
        const step = drawing.shownStep(sight.step);
        const glimpse = drawing.glimpseAt(step, MOST_NODES);
        const forest = forestOf(glimpse.web, habit.onward);
        const { cols } = sight.window;
        const spots = fixedSpots(forest, cols) ?? tidySpots(forest, cols);
        const scene = drawing.scene(sight, step, glimpse, spots, true);
        return { kind: "tree", branches: forest.branches, ...scene };
      },

      placeOf: (_, part) => drawing.placeOf(part),

      thumbnailOf(reader) {
        const glimpse = drawing.glimpse(reader, activationsOf(reader), THUMBNAIL_NODES + 1);
        if (glimpse.web.size > THUMBNAIL_NODES) return null;
        const spots = tidySpots(forestOf(glimpse.web, habit.onward), 0);
        return thumbnailOf(reader, drawing, glimpse, spots, true);
      },
    };
  },
};
