import type { Work } from "@mazestep/recorder";
import type { FigureProposal } from "../contract/figure";
import { elementType } from "../shapes/ways";
import type { Study, Use } from "../study/facts";
import { StudiedGrid } from "../study/grids";
import { isRewritten, Rank, rankOf } from "../study/rank";

/** As for the product of two matrices. */
const MAX_TOGETHER = 3;

/** A constant table with no more columns or rows than this lists steps or pairs. */
const NARROW = 2;

function rankAsTable(study: Study, grid: StudiedGrid, { sweeps, resizes }: Use): number {
  const { accesses, cellType } = grid;
  const isCollected = resizes.some(({ row, call }) => row === -1 && call.isInRecursion);
  if (isCollected || elementType(cellType)) return Rank.none;
  const work = accesses.filter(({ isPrinting }) => !isPrinting);
  const [rows, cols] = [new Set(work.map(({ row }) => row)), new Set(work.map(({ col }) => col))];
  const isList = Math.min(rows.size, cols.size) <= NARROW && !work.some(({ isWrite }) => isWrite);
  // Names in an array of strings are used whole.
  if (isList || cols.size < 2 || sweeps.length > work.length) return Rank.none;
  // A recursion that only stores rows, and never looks at them, is collecting its answers.
  const inRecursion = work.filter(({ call }) => call.isInRecursion);
  const isStore =
    inRecursion.length > 0 &&
    inRecursion.every(
      ({ isWrite, address }, i) => isWrite && address > (inRecursion[i - 1]?.address ?? 0),
    );
  if (isStore) return Rank.used;
  const rank = rankOf(study, accesses, isRewritten(accesses));
  return rank === Rank.none ? rank : rank + 0.5;
}

export function* proposeTables(study: Study): Work<FigureProposal[]> {
  const ranked: { grid: StudiedGrid; rank: number; kinds: number }[] = [];
  for (const use of study.uses.values()) {
    const grid = StudiedGrid.of(study, use.variable);
    const rank = grid ? rankAsTable(study, grid, use) : Rank.none;
    const kinds = new Set(grid?.accesses.map(({ value }) => value)).size;
    if (grid && rank > Rank.none) ranked.push({ grid, rank, kinds });
    yield;
  }
  ranked.sort((a, b) => b.rank - a.rank || b.kinds - a.kinds);
  const all = ranked.map(({ grid }) => grid.variable);
  return ranked.map(({ grid: { variable }, rank }) => ({
    variables: [...new Set([variable, ...all])].slice(0, MAX_TOGETHER),
    rank,
  }));
}
