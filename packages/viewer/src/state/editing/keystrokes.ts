/** From `at`, so many characters gave way to the inserted ones. */
export interface Splice {
  readonly at: number;
  readonly removed: number;
  readonly inserted: string;
}

/** The most that one key types: a pair of brackets, an indent, or a word from an input method. */
const MAX_KEYSTROKE = 4;

export function spliceBetween(before: string, after: string): Splice {
  const most = Math.min(before.length, after.length);
  let [at, kept] = [0, 0];
  while (at < most && before[at] === after[at]) at++;
  while (at + kept < most && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { at, removed: before.length - at - kept, inserted: after.slice(at, after.length - kept) };
}

/**
 * Whether a keystroke goes on from the one before, so that both are undone together: typing along
 * a line, or deleting along one. Nothing that was typed is ever deleted within the same step.
 */
export function goesOn(last: Splice, next: Splice): boolean {
  const isKey = ({ inserted }: Splice): boolean =>
    inserted.length > 0 && inserted.length <= MAX_KEYSTROKE;
  const isDeletion = ({ removed, inserted }: Splice): boolean => removed === 1 && inserted === "";
  const isNear = Math.abs(next.at - last.at) <= MAX_KEYSTROKE;
  if (isDeletion(next)) return isNear && isDeletion(last);
  return (
    isNear && isKey(last) && isKey(next) && next.removed === 0 && !next.inserted.includes("\n")
  );
}
