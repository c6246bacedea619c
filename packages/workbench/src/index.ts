export type { Contrast } from "./contrast";
export type { Parting } from "./pairing/parting";
export type { ShownNode } from "./pictures";
export type { Answers, Question, Questions } from "./questions";
export type { Report } from "./report";
export type { Arrival } from "./stepper";
export type { Location, RunsView, RunTimeline, RunView, ShownCall, Story, View } from "./view";
export { Workbench } from "./workbench";
