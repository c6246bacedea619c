import { indexOf, isInside, isWall, sameCell, type Cell, type Maze } from "../maze";
import { place } from "./coordinates";
import { guessEntry, guessExit } from "./guess";
import type { Plan } from "./plan";
import { Refusal, type Assumption, type MazeChoices } from "./reading";
import type { Place, Sheet } from "./sheet";

interface Ends extends Pick<Maze, "entry" | "exits"> {
  readonly assumptions: Assumption[];
}

/** Each end comes from the user's choice, or else a letter, or else coordinates, or else a guess. */
export function settleEnds(sheet: Sheet, plan: Plan, choices: MazeChoices): Ends {
  const assumptions: Assumption[] = [];
  let entry = choices.entry ?? markedEntry(sheet, plan);
  let exits = choices.exits?.length ? choices.exits : plan.exits;

  if (sheet.coordinates) {
    const placement = place(sheet.coordinates, plan);
    const statedExits = [...placement.cells];
    const statedEntry = sheet.coordinates.hasEntry ? statedExits.shift() : undefined;
    const givesExit = exits.length === 0 && statedExits.length > 0;
    if ((!entry && statedEntry) || givesExit) assumptions.push(...placement.assumptions);
    entry ??= statedEntry;
    if (givesExit) exits = statedExits;
  }
  if (entry) checkOpen(plan, entry, "entry");
  for (const exit of exits) checkOpen(plan, exit, "exit");

  const start = entry ?? guessEntry(plan, exits);
  if (!entry) assumptions.push({ kind: "entry", cell: start });
  if (exits.length === 0) {
    exits = [guessExit(plan, start)];
    assumptions.push({ kind: "exit", cell: exits[0] });
  }
  if (exits.some((exit) => sameCell(exit, start))) {
    throw new Refusal({ kind: "entry-is-exit", cell: start });
  }
  const distinct = new Map(exits.map((exit) => [indexOf(plan, exit), exit]));
  return { entry: start, exits: [...distinct.values()], assumptions };
}

function markedEntry(sheet: Sheet, { entries }: Plan): Cell | undefined {
  if (entries.length <= 1) return entries[0];
  const locate = ([row, col]: Cell): Place => sheet.rows[row].locate(col);
  const firstLine = locate(entries[0]).line;
  throw new Refusal({ kind: "several-entries", ...locate(entries[1]), firstLine });
}

function checkOpen(plan: Plan, cell: Cell, end: "entry" | "exit"): void {
  if (!cell.every(Number.isInteger) || !isInside(plan, cell)) {
    throw new Refusal({ kind: `${end}-outside`, cell, rows: plan.rows, cols: plan.cols });
  }
  if (isWall(plan, cell)) throw new Refusal({ kind: `${end}-on-wall`, cell });
}
