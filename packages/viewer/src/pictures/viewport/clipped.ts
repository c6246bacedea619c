/** SVG text has no ellipsis of its own, so it is cut to a number of characters. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, Math.max(0, length - 1))}…`;
}
