export * from "../compiler/en";
export * from "../findings/en";
export * from "../mazes/en";
export * from "../narration/en";
export * from "../verdicts/en";
