// What the opening screen does not need is left out of the first load. It is fetched as soon as the
// page works, and not only when it is wanted, because the network may be gone by then.
import { defineAsyncComponent, ref, type Component } from "vue";

type Load<Part> = () => Promise<Part>;

const waiting: Load<unknown>[] = [];

/** A part was wanted and could not be fetched. */
export const isPartMissing = ref(false);

/** For a part that is always on show, but that the first moments can do without. */
export const hasFetchedLateParts = ref(false);

/** Notes a part for `fetchLateParts`. Whoever wants it calls the result, before or after that. */
export function latePart<Part>(load: Load<Part>): Load<Part> {
  // It is asked for only once, because a second `import()` would not fetch a stylesheet that the first had missed.
  let loading: Promise<Part> | undefined;
  const loadOnce = (): Promise<Part> => (loading ??= load());
  waiting.push(loadOnce);
  return () =>
    loadOnce().catch((error) => {
      isPartMissing.value = true;
      throw error;
    });
}

export function lateComponent<Loaded extends Component>(load: Load<{ default: Loaded }>): Loaded {
  return defineAsyncComponent(latePart(load));
}

/** A part may bring parts of its own. */
export async function fetchLateParts(): Promise<void> {
  while (waiting.length > 0) await Promise.allSettled(waiting.splice(0).map((load) => load()));
  hasFetchedLateParts.value = true;
}
