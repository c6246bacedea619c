import type { Subject } from "@mazestep/debugger";
import { keyText } from "@mazestep/debugger/plain";

/** As C writes it: `shortPath.items[3].row`. */
export function nameOf({ root, path }: Subject): string {
  const needsBrackets = path.length > 0 && /[^\w#.[\]>-]|-(?!>)/.test(root);
  const name = (needsBrackets ? `(${root})` : root) + path.map(keyText).join("");
  // A block's number stands for a pointer to its start.
  return name.replace(/^(#\d+)\[0\]\./, "$1->");
}

export const isSameSubject = (a: Subject, b: Subject): boolean =>
  a.depth === b.depth && nameOf(a) === nameOf(b);
