export * from "../compiler/zh";
export * from "../findings/zh";
export * from "../mazes/zh";
export * from "../narration/zh";
export * from "../verdicts/zh";
