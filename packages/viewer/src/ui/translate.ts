import { shallowRef } from "vue";

/** The words of one language, each under its folder's name and its own: `maze.legend`. */
export type Words = ReadonlyMap<string, string>;

type Fillers = Readonly<Record<string, unknown>>;

/** Whatever shows a word follows this. */
export const words = shallowRef<Words>(new Map());

export const hasWords = (key: string): boolean => words.value.has(key);

/**
 * The words of a key, with each `{name}` filled in. `count` chooses between the forms "one | many",
 * or "none | one | many". Given alone, it also fills `{count}`.
 */
export function t(key: string, fillers: Fillers | number = {}, count?: number): string {
  if (typeof fillers === "number") return t(key, { count: fillers }, fillers);
  const forms = (words.value.get(key) ?? key).split(" | ");
  const form = forms.length === 2 ? Number((count ?? 1) !== 1) : (count ?? 1);
  const text = forms[Math.min(form, forms.length - 1)];
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(fillers[name] ?? ""));
}

declare module "vue" {
  interface ComponentCustomProperties {
    $t: typeof t;
  }
}
