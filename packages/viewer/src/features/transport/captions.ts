export type CaptionSide = "left" | "right" | null;

/**
 * The side of each mark on which its caption fits without touching a neighbour. `places` are in order,
 * a mark is `pitch` wide, and `needs` has the width of each caption, or 0 for none. Of the marks of one kind,
 * the first that has room gets the caption.
 */
export function captionSides(
  places: readonly number[],
  needs: readonly number[],
  kinds: readonly string[],
  pitch: number,
  width: number,
): CaptionSide[] {
  let takenUpTo = 0;
  const explained = new Set<string>();
  return places.map((x, i) => {
    const [left, right] = [x - pitch / 2, x + pitch / 2];
    const next = i + 1 < places.length ? places[i + 1] - pitch / 2 : width;
    const need = (!explained.has(kinds[i]) && needs[i]) || Infinity;
    const side = left - takenUpTo >= need ? "left" : next - right >= need ? "right" : null;
    takenUpTo = side === "right" ? right + need : right;
    if (side) explained.add(kinds[i]);
    return side;
  });
}
