import { generateMaze, type Maze, type MazeRecipe } from "@mazestep/core";
import { MAX_SEED } from "@mazestep/project";
import type { Project } from "@mazestep/scene";
import type { Report } from "@mazestep/workbench";
import type { Engine } from "../../../state/playback/engine";

/** Past this many, the size is probably too small for the bug to show at all. */
export const MAX_ATTEMPTS = 200;

/** A seed whose search takes longer than this would make a poor lesson anyway. */
const MAX_STEPS = 20_000_000;

function outcomeOf({ status, scene }: Report): string {
  return JSON.stringify([status, scene?.route]);
}

/** The first seed from the recipe's on which two programs end differently. Null if `isWanted` says stop. */
export async function findDifferingSeed(
  engine: Engine,
  recipe: MazeRecipe,
  projectsOn: (maze: Maze) => readonly Project[],
  isWanted: (seed: number) => boolean,
): Promise<number | null> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const seed = (recipe.seed + attempt) % MAX_SEED;
    if (!isWanted(seed)) break;
    const reports: (Report | null)[] = [];
    for (const project of projectsOn(generateMaze({ ...recipe, seed }))) {
      reports.push(await engine.report({ ...project, maxSteps: MAX_STEPS }));
    }
    const [right, bug] = reports;
    if (right?.status === "exited" && bug && outcomeOf(right) !== outcomeOf(bug)) return seed;
  }
  return null;
}
