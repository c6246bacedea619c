export { formatCell, isExit, isInside, isWall, MAX_SIDE, sameCell } from "./maze";
export type { Cell, Maze } from "./maze";
export { formatMaze, parseOwnMaze } from "./own-text";
export { shortestRoute } from "./route";
