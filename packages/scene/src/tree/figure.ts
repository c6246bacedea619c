import type { Figure } from "../contract/figure";
import { linkedScene, placeIn } from "../linked/drawing";
import { glimpseAt, glimpseOf, shownStep } from "../linked/glimpse";
import { fitsAs, habitBehind, proposeAs } from "../linked/propose";
import { thumbnailOf } from "../linked/thumbnail";
import type { TreeScene } from "../linked/types";
import { fixedSpots, forestOf, tidySpots } from "./forest";

/** Of a tree in a large heap, so many nodes are drawn: those nearest to the program's pointers. */
const MOST_NODES = 31;
const THUMBNAIL_NODES = 24;

export const tree: Figure<TreeScene> = {
  kind: "tree",
  fits: (study, variable) => fitsAs("tree", study, variable),
  propose: (study) => proposeAs("tree", study),

  open(study, [variable]) {
    const { recording } = study;
    const habit = habitBehind(study, variable);
    return {
      sceneAt(sight) {
        const step = shownStep(recording, habit.node, sight.step);
        const glimpse = glimpseAt(recording, step, habit, MOST_NODES);
        const forest = forestOf(glimpse.web, habit.onward);
        const { cols } = sight.window;
        const spots = fixedSpots(forest, cols) ?? tidySpots(forest, cols);
        const scene = linkedScene(recording, habit, sight, step, glimpse, spots);
        return { kind: "tree", branches: forest.branches, ...scene };
      },

      placeOf: (_, part) => placeIn(recording, habit.node, part),

      thumbnailOf(reader) {
        const glimpse = glimpseOf(reader, habit, THUMBNAIL_NODES + 1);
        if (glimpse.web.size > THUMBNAIL_NODES) return null;
        const spots = tidySpots(forestOf(glimpse.web, habit.onward), 0);
        return thumbnailOf(reader, habit, glimpse, spots);
      },
    };
  },
};
