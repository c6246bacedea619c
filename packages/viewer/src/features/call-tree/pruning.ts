// What is left out of a page of calls, where it would mislead or not fit.
import type { TreeNode } from "./cards";

/**
 * A backtracking call has the arguments of an earlier one, but other data, and does other work. Such
 * a function has no repeats: a table of its results would be wrong.
 */
export function withTrueRepeats(nodes: readonly TreeNode[]): TreeNode[] {
  const pictures = new Map(
    nodes.map(({ entered, thumbnail }) => [entered, JSON.stringify(thumbnail)]),
  );
  const parents = new Set(nodes.map(({ parent }) => parent));
  const differs = ({ entered, repeats }: TreeNode): boolean =>
    repeats !== null && parents.has(entered) && pictures.get(entered) !== pictures.get(repeats);
  const names = new Set(nodes.filter(differs).map(({ name }) => name));
  return nodes.map((node) => (names.has(node.name) ? { ...node, repeats: null } : node));
}

/** A picture that is the same at every call of a function says nothing about those calls. */
export function withTellingCopies(nodes: readonly TreeNode[]): TreeNode[] {
  const pictures = new Map<string, Set<string>>();
  for (const { name, thumbnail } of nodes)
    pictures.set(name, (pictures.get(name) ?? new Set<string>()).add(JSON.stringify(thumbnail)));
  return nodes.map((node) =>
    pictures.get(node.name)?.size === 1 ? { ...node, thumbnail: null } : node,
  );
}

/** The step that entered the first call's latest callee, or the one that it will call first. */
export function episodeAt(nodes: readonly TreeNode[], now: number): number | undefined {
  const own = nodes.filter(({ parent }) => parent === nodes[0].entered);
  return (own.filter(({ entered }) => entered <= now).at(-1) ?? own.at(0))?.entered;
}

/** The first call, and one of its callees with all that is below it. */
export function onlyEpisode(nodes: readonly TreeNode[], episode: number | undefined): TreeNode[] {
  const kept = new Set<number | null | undefined>([episode]);
  for (const { entered, parent } of nodes) if (kept.has(parent)) kept.add(entered);
  return nodes.filter(({ entered, parent }) => parent === null || kept.has(entered));
}
