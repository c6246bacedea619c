import { isUnloaded, loadLessons } from "@mazestep/lessons";
import { latePart } from "../../ui/late-parts";

const fetchLessons = latePart(loadLessons);

/**
 * Null if the page has these lessons already. Otherwise it fetches them, and the promise says
 * whether they came. The page tells the user if they did not.
 */
export function fetchLacking(ids: readonly (string | undefined)[]): Promise<boolean> | null {
  if (!ids.some(isUnloaded)) return null;
  return fetchLessons().then(
    () => true,
    () => false,
  );
}
