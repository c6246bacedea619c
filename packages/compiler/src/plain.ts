// What the page may import by value: nothing here leads to the engine.
export { isHeader, isSource } from "./file-kinds";
export { MAX_SOURCE } from "./limits";
