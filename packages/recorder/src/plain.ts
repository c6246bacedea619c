// What the page may import by value: nothing here leads to the engine.
export * from "@mazestep/compiler/plain";
export * from "./time/limits";
