import { piecesOf } from "@mazestep/messages";
import { shallowRef } from "vue";

/** The words of one language, each under its folder's name and its own: `maze.legend`. */
export type Words = ReadonlyMap<string, string>;

type Fillers = Readonly<Record<string, unknown>>;

/** Whatever shows a word follows this. */
export const words = shallowRef<Words>(new Map());

export const hasWords = (key: string): boolean => words.value.has(key);

/** The words of a key, filled in. A count chooses the form. Given alone, it also fills `{count}`. */
export function t(key: string, fillers: Fillers | number = {}, count?: number): string {
  if (typeof fillers === "number") return t(key, { count: fillers }, fillers);
  return piecesOf(words.value.get(key) ?? key, count)
    .map((piece, index) => (index % 2 === 0 ? piece : String(fillers[piece] ?? "")))
    .join("");
}

declare module "vue" {
  interface ComponentCustomProperties {
    $t: typeof t;
  }
}
