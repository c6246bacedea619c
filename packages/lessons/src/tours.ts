import type { Lesson, Stop } from "./lesson";

// Apart from the catalogue, so that the page loads them only when a tour is taken.
const tours = import.meta.glob<readonly Stop[]>("./lessons/*/tour.ts", {
  import: "default",
  eager: true,
});

export function tourOf({ id }: Lesson): readonly Stop[] {
  return tours[`./lessons/${id}/tour.ts`] ?? [];
}
