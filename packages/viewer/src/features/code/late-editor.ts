import { defineAsyncComponent, type Component } from "vue";
import NotLoaded from "../../widgets/NotLoaded.vue";

/** The editor is asked for only once, because a second `import()` would not fetch a stylesheet that the first had missed. */
let loading: Promise<{ default: Component }> | undefined;

/** Monaco is larger than all the rest, so it comes after the page already works. */
export const LateEditor = defineAsyncComponent({
  loader: () => (loading ??= import("./CodeEditor.vue")),
  errorComponent: NotLoaded,
});

/** At once, where no editor is on show. */
export async function editorHasSettled(): Promise<void> {
  await Promise.allSettled([loading]);
}
