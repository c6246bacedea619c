export { MIN_SIDE, moveEntry, paint, resize, toggleExit } from "./edit";
export { generateMaze, MIN_GENERATED_SIDE, type MazeRecipe } from "./generate";
export { formatCell, isExit, isInside, isWall, MAX_SIDE, sameCell } from "./maze";
export type { Cell, Maze } from "./maze";
export { formatMaze, parseOwnMaze } from "./own-text";
export { MAX_MAZE_BYTES, readMaze } from "./read/read-maze";
export type { Assumption, MazeChoices, MazeForm, MazeProblem, MazeReading } from "./read/reading";
export { shortestRoute } from "./route";
