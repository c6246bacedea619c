export type * from "./types";
export { Workbench } from "./workbench/workbench";
