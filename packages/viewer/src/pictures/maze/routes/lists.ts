import type { ListBinding, MazeScene } from "@mazestep/scene";
import type { Cells } from "@mazestep/scene/maze";

export interface RouteList {
  readonly role: "frontier" | "answer";
  /** Null where no variable holds it. */
  readonly list: ListBinding | null;
  readonly firstSlot: number;
  readonly cells: Cells;
  /** What was saved, if it has changed since. */
  readonly saved: Cells | null;
  readonly isDangling: boolean;
}

/** The frontier, and the answer unless that is the frontier itself. */
export function listsOf({ frontier, answer, rule }: MazeScene): RouteList[] {
  const lists: RouteList[] = [{ role: "frontier", ...frontier, saved: null, isDangling: false }];
  return answer.list || (rule !== "explicit-stack" && rule !== "carve")
    ? [...lists, { role: "answer", firstSlot: 0, ...answer }]
    : lists;
}
