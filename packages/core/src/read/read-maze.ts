import { settleEnds } from "./ends";
import { readSheet } from "./forms";
import { looksInverted } from "./guess";
import { legendOf } from "./legend";
import { plainText } from "./lines";
import { planOf } from "./plan";
import { Refusal, type Assumption, type MazeChoices, type MazeReading } from "./reading";
import { tooLarge } from "./sheet";

/** The largest maze fits as C character literals, `'#', ` for each cell, with room to spare. */
export const MAX_MAZE_BYTES = 8 * 1024 * 1024;

/** Reads a maze in any form that we know. Whatever had to be guessed is listed with the result. */
export function readMaze(text: string, choices: MazeChoices = {}): MazeReading {
  try {
    return read(text, choices);
  } catch (error) {
    if (error instanceof Refusal) return { kind: "problem", problem: error.problem };
    throw error;
  }
}

function read(text: string, choices: MazeChoices): MazeReading {
  if (text.length > MAX_MAZE_BYTES) throw tooLarge();
  const sheet = readSheet(plainText(text), choices.wall);
  const assumptions: Assumption[] = [...sheet.assumptions];

  let legend = legendOf(sheet, choices.wall);
  let plan = planOf(sheet, legend);
  if (legend.rival !== undefined) {
    let open = legend.rival;
    if (looksInverted(plan, sheet.coordinates)) {
      [open, legend] = [legend.wall, legendOf(sheet, open)];
      plan = planOf(sheet, legend);
    }
    assumptions.push({ kind: "wall", wall: legend.wall, open });
  }

  const { entry, exits, assumptions: aboutEnds } = settleEnds(sheet, plan, choices);
  const { form, symbols, wall } = legend;
  const maze = { rows: plan.rows, cols: plan.cols, walls: plan.walls, entry, exits };
  return { kind: "maze", maze, form, symbols, wall, assumptions: [...assumptions, ...aboutEnds] };
}
