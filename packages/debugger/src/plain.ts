// What the page may import by value: nothing here leads to the engine.
export { DEFAULT_MAX_STEPS, MAX_SOURCE, MAX_STEPS } from "@mazestep/recorder/limits";
export { hasWideSymbols } from "./console/wide-symbols";
export { keyText } from "./run/marks";
export { NOT_LOADED } from "./run/not-loaded";
export { comparePositions, END, OPENING } from "./run/position";
