import type { Lesson } from "./lesson";
import type { Stop } from "./stop";

const tours = import.meta.glob<readonly Stop[]>("./lessons/*/tour.ts", {
  import: "default",
  eager: true,
});

export function tourOf({ id }: Lesson): readonly Stop[] {
  return tours[`./lessons/${id}/tour.ts`] ?? [];
}
