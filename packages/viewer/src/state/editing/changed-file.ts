import type { SourceFile } from "@mazestep/debugger";

/** The file to show after a change to the files: the open one, unless the change lies elsewhere. */
export function fileToShow(
  open: string,
  before: readonly SourceFile[],
  after: readonly SourceFile[],
): string {
  const textBefore = new Map(before.map(({ name, text }) => [name, text]));
  const changed = after.filter(({ name, text }) => textBefore.get(name) !== text);
  const isRenaming = before.length === after.length && !textBefore.has(changed[0]?.name);
  const isStillThere = after.some(({ name }) => name === open);
  if (changed.some(({ name }) => name === open) || (isRenaming && isStillThere)) return open;
  return changed.at(0)?.name ?? open;
}
