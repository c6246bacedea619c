// What the page may import by value: nothing here leads to the engine.
export * from "@mazestep/recorder/plain";
export { hasWideSymbols } from "./console/wide-symbols";
export { keyText } from "./run/marks";
export { NOT_LOADED } from "./run/not-loaded";
export { comparePositions, END, OPENING } from "./run/position";
