import type { SourceFile } from "@mazestep/debugger";
import { hunksBetween, type Hunk } from "@mazestep/lessons";
import type { LineAnchor } from "@mazestep/teaching";
import { spliceBetween } from "../editing/keystrokes";
import { fateOf, fileAfter } from "../debugging/follow-lines";

/** Whether at least two thirds of a line is still there in another. */
function isAlike(code: string, other: string): boolean {
  return other !== "" && 3 * spliceBetween(code, other).removed <= code.length;
}

/**
 * Keeps an anchor on its line as that moves or is reworded. A breakpoint on a deleted line goes to
 * the next line, but a stop's sentence would be false there. So the stop is lost until the line is back.
 */
export function followAnchor(
  anchor: LineAnchor,
  before: readonly SourceFile[],
  after: readonly SourceFile[],
): LineAnchor {
  const { isDeleted, ...rest } = anchor;
  const { code, line } = anchor;
  const old = before.find(({ name }) => name === anchor.file);
  const now = old && fileAfter(old, after);
  if (!old || !now || line === undefined) return anchor;
  if (now.text === old.text) return now.name === old.name ? anchor : { ...anchor, file: now.name };

  const hunks = hunksBetween(old.text, now.text);
  const addedBy = ({ afterAt, after: lines }: Hunk): LineAnchor[] =>
    lines.map((text, i) => ({ ...rest, code: text.trim(), line: afterAt + i + 1 }));
  const moved = hunks.flatMap(addedBy).find((each) => each.code === code);
  if (isDeleted) return moved ?? anchor;

  if (old.text.split("\n")[line - 1]?.trim() !== code) return anchor;
  const fate = fateOf(line, hunks);
  if (typeof fate === "number") return fate === line ? anchor : { ...anchor, line: fate };
  const { hunk, within } = fate;

  const added = addedBy(hunk);
  const inPlace = added.length === hunk.before.length ? added[within] : undefined;
  if (inPlace?.code === code) return inPlace;
  const reworded = inPlace?.code ? inPlace : added.find((each) => isAlike(code, each.code));
  return moved ?? reworded ?? { ...anchor, isDeleted: true };
}
