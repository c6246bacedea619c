import type { Stop } from "../stop";
import { lessonsIn } from "../folders";
import type { LessonPlan } from "../lesson";

export default lessonsIn({
  plans: import.meta.glob<LessonPlan>("./*/lesson.ts", { import: "default", eager: true }),
  tours: import.meta.glob<readonly Stop[]>("./*/tour.ts", { import: "default", eager: true }),
  sources: import.meta.glob<string>("./*/*.[ch]", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
});
