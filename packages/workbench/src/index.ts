export type { Contrast } from "./contrast";
export type { Parting } from "./pairing/parting";
export type { ShownNode } from "./pictures";
export type { Question } from "./questions";
export type { Report } from "./report";
export type { Location, RunsView, RunTimeline, RunView, ShownCall, Story, View } from "./view";
export { Workbench } from "./workbench";
