// What the page may import by value: nothing here leads to the engine.
export { DEFAULT_MAX_STEPS, MAX_SOURCE, MAX_STEPS } from "@mazestep/recorder/limits";
export { cellAt, countOf, unpack, type Cells } from "./cells";
export { NOT_LOADED } from "./not-loaded";
export { comparePositions, END, OPENING, type Position } from "./position";
export {
  arrowOf,
  showsMarks,
  tilesOf,
  valueText,
  type Tile,
  type Tiled,
  type TileKind,
  type Tiles,
} from "./tiles";
export { bindingSchema } from "./binding/schema";
export { hasWideSymbols } from "./console/wide-symbols";
