import type { Binding } from "@mazestep/scene";
import { bindingSchema } from "@mazestep/scene/maze";
import * as v from "valibot";

/** The page edits a maze's binding, so it is checked here. */
const ofMaze = v.object({ kind: v.literal("maze"), data: bindingSchema });

/** The page only carries these. Their picture checks `data` with its `schema`, as it opens. */
const ofAnother = v.object({
  kind: v.pipe(v.string(), v.nonEmpty(), v.notValue("maze")),
  data: v.unknown(),
});

export const binding = v.variant("kind", [ofMaze, ofAnother]) as v.GenericSchema<unknown, Binding>;
