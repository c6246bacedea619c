export type * from "./types";
export { DEFAULT_MAX_STEPS, MAX_SOURCE } from "@mazestep/recorder";
export { Workbench } from "./workbench";
