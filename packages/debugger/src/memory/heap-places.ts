import type { Block } from "@mazestep/recorder";

export interface Placed {
  readonly block: Block;
  /** In rows, from the top of the heap's column. */
  readonly top: number;
}

interface Place {
  readonly top: number;
  readonly height: number;
  block: Block;
}

const bornAt = ({ heap }: Block): number => heap?.allocated.step ?? 0;

/**
 * Places the blocks in the order that they were allocated. A block takes an empty place of its own
 * height, or else a new place at the bottom. Only earlier blocks affect the choice, so a block
 * never moves. A freed block stays on show until another takes its place.
 */
export function placeBlocks(
  blocks: readonly Block[],
  heightOf: (block: Block) => number,
): { placed: Placed[]; height: number } {
  const diedAt = ({ heap }: Block): number => heap?.freed?.step ?? Infinity;
  const deaths = blocks.filter(({ isAlive }) => !isAlive).sort((a, b) => diedAt(b) - diedAt(a));
  const places: Place[] = [];
  const placeOf = new Map<Block, Place>();
  const emptyByHeight = new Map<number, Place[]>();
  function emptyPlaces(height: number): Place[] {
    const vacant = emptyByHeight.get(height) ?? [];
    emptyByHeight.set(height, vacant);
    return vacant;
  }
  let bottom = 0;

  for (const block of [...blocks].sort((a, b) => (a.heap?.serial ?? 0) - (b.heap?.serial ?? 0))) {
    while (deaths.length > 0 && diedAt(deaths[deaths.length - 1]) < bornAt(block)) {
      const vacated = placeOf.get(deaths.splice(-1)[0]);
      if (vacated) emptyPlaces(vacated.height).push(vacated);
    }
    const height = heightOf(block);
    let place = emptyPlaces(height).pop();
    if (!place) {
      places.push((place = { top: bottom, height, block }));
      bottom += height;
    }
    place.block = block;
    placeOf.set(block, place);
  }
  return { placed: places.map(({ block, top }) => ({ block, top })), height: bottom };
}
