// What the page may import of the maze by value: nothing here leads to the engine.
export { cellAt, countOf, unpack, type Cells } from "./model/cells";
export { valueText } from "./model/ground";
export { bindingSchema } from "./model/schema";
export { arrowOf, showsMarks, tilesOf } from "./scene/tiles";
export type { Tile, Tiled, TileKind, Tiles } from "./scene/tiles";
