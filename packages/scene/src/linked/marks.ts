import type { Handle } from "./pointers";
import type { NodeMark } from "./types";
import { keyIn, type Web } from "./web";

const depthOf = ({ call }: Handle): number => call?.frame.depth ?? 0;

/**
 * The marks of each node. A pointer has one, by its innermost name. The calls that wait in a
 * recursion show as a path, so their pointers have none.
 */
export function marksOf(
  handles: readonly Handle[],
  web: Web,
  depth: number,
): Map<string, NodeMark[]> {
  const marks = new Map<string, NodeMark[]>();
  const [slots, names] = [new Set<number>(), new Map<string, string | null>()];
  const innermost = new Map([...handles].reverse().map((each) => [each.variable, depthOf(each)]));
  for (const handle of handles) {
    const { name, call, slot, variable, isArgument, isInArray } = handle;
    const isOuter = call !== undefined && depthOf(handle) < depth;
    if (slots.has(slot) || innermost.get(variable) !== depthOf(handle)) continue;
    if (isOuter && isArgument) continue;
    slots.add(slot);
    const key = keyIn(web, handle);
    const isHidden = names.has(name);
    if (!isHidden) names.set(name, key);
    if (key === null || (isHidden && names.get(name) === key)) continue;
    const owner = call?.frame.code.name ?? "";
    const label = isHidden ? `${owner}::${name}` : name;
    const mark = { key: `${owner} ${name}`, label, isOuter: isOuter || isInArray };
    marks.set(key, [...(marks.get(key) ?? []), mark]);
  }
  return marks;
}
