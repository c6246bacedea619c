/** SVG text has no ellipsis of its own, so it is cut to a number of characters. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, Math.max(0, length - 1))}…`;
}

/** A Chinese character or an arrow takes about two columns of the code's type. */
export const columnsOf = (text: string): number =>
  text.length + (text.match(/[→\u2e80-\uffdc]/g)?.length ?? 0);
