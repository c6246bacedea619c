export { MIN_SIDE, moveEntry, paint, resize, toggleExit } from "./edit";
export { generateMaze, MIN_GENERATED_SIDE, USUAL_RECIPE, type MazeRecipe } from "./generate";
export { formatCell, isExit, isInside, isWall, MAX_SIDE, sameCell } from "./maze";
export type { Cell, Maze, Size } from "./maze";
export { formatMaze, parseOwnMaze } from "./own-text";
export { MAX_MAZE_BYTES, readMaze } from "./read/read-maze";
export type { Assumption, MazeChoices, MazeProblem } from "./read/reading";
export { shortestRoute } from "./route";
export { commonest, tally } from "./tally";
