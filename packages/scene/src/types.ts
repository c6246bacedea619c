export type {
  Change,
  CompileFinding,
  Direction,
  Host,
  Occasion,
  Output,
  Release,
  RuntimeFinding,
  Site,
  SourceFile,
  Wanted,
} from "@mazestep/recorder";
export type * from "./binding/advice/types";
export type { Binding, ListBinding, Rule } from "./binding/binding";
export type { Command } from "./workbench/navigation";
export type { Buffer, Buffers, Holder } from "./picture/buffers";
export type { Call, Rows } from "./picture/calls";
export type { SceneTerrain } from "./picture/ground";
export type { Scene } from "./picture/scene";
export type { Luck, Verdict } from "./picture/verdict";

export type { Report } from "./run/report";
export type { Finding, Unit } from "./run/run";
export type { Attempt, Heading } from "./search/directions";
export type * from "./story/story";
export type { Landmark, Timeline } from "./workbench/timeline";
export type { RunsView, RunView, View } from "./workbench/view";
export type * from "./console/console";
export type { FileView } from "./console/written-files";
export type * from "./inspect/types";
export type * from "./teach/types";
export type { Project } from "./run/project";
