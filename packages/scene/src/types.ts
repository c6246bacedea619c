export type {
  Change,
  CompileFinding,
  Direction,
  Occasion,
  Release,
  RuntimeFinding,
  Site,
  SourceFile,
} from "@mazestep/recorder";
export type * from "./binding/advice/types";
export type { Binding, ListBinding, Rule } from "./binding/binding";
export type { Command } from "./navigation";
export type { Buffer, Buffers, Holder } from "./picture/buffers";
export type { Call, Rows } from "./picture/calls";
export type { SceneTerrain } from "./picture/ground";
export type { Scene } from "./picture/scene";
export type { Luck, Verdict } from "./picture/verdict";

export type { Host, Output, Report, Wanted } from "./report";
export type { Finding, Unit } from "./run";
export type { Attempt, Heading } from "./search/directions";
export type * from "./story/story";
export type { Landmark, Timeline } from "./timeline";
export type { RunsView, RunView, View } from "./view";
export type * from "./console/console";
export type * from "./inspect/types";
export type * from "./teach/types";
export type { Project } from "./project";
