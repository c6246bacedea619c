// What the page may import by value: nothing here leads to the engine.
export { cellAt, countOf, unpack, type Cells } from "./cells";
export { comparePositions, END, OPENING, type Position } from "./position";
export { arrowOf, tilesOf, type Tile, type TileKind, type Tiles } from "./tiles";
