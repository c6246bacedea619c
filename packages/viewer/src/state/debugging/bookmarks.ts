import type { Bookmark } from "@mazestep/debugger";
import type { Location } from "@mazestep/workbench";
import type { ShallowRef } from "vue";
import { useQuery } from "../playback/query";
import { useMarks } from "./marks";

/** The project's bookmarks, each with where it lies in the run on show. */
export function useBookmarks(): Readonly<ShallowRef<(Bookmark & Location)[]>> {
  const marks = useMarks();
  return useQuery<(Bookmark & Location)[]>(async (engine) => {
    const { bookmarks } = marks.current;
    if (bookmarks.length === 0) return [];
    const locations = await engine.locate(bookmarks.map(({ position }) => position));
    return locations.map((location, i) => ({ ...bookmarks[i], ...location }));
  }, []);
}
