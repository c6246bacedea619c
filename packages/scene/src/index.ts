export { loadCodec, type Codec } from "@mazestep/recorder";
export type * from "./types";
export { Workbench } from "./workbench/workbench";
