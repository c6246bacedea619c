import type { Lesson, LessonPlan } from "./lesson";
import type { Stop } from "./stop";

/** Each table is by path, which ends in `ID/NAME`. */
interface Folders {
  readonly plans: Readonly<Record<string, LessonPlan>>;
  readonly tours: Readonly<Record<string, readonly Stop[]>>;
  readonly sources: Readonly<Record<string, string>>;
}

/** A lesson for each folder, in the menu's order. */
export function lessonsIn({ plans, tours, sources }: Folders): Lesson[] {
  const lessons = Object.entries(plans).map(([path, plan]): Lesson => {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const own = Object.entries(sources).filter(([file]) => file.startsWith(folder));
    return {
      ...plan,
      id: folder.split("/").at(-2) ?? "",
      files: Object.fromEntries(own.map(([file, text]) => [file.slice(folder.length), text])),
      tour: tours[`${folder}tour.ts`] ?? [],
    };
  });
  return lessons.sort((a, b) => a.order - b.order);
}
