export {
  compileWatch,
  evaluateWatch,
  loadCodec,
  loadCpp,
  MAX_SOURCE,
  needsCpp,
  sizeOf,
  typeName,
  watchHolds,
} from "@mazestep/compiler";
export type {
  Codec,
  CompileFinding,
  CType,
  DebugScope,
  FunctionCode,
  Local,
  Program,
  Site,
  SourceFile,
  Static,
  StepPoint,
  Watch,
  WatchMemory,
  WatchResult,
} from "@mazestep/compiler";
export { pathWithin } from "@mazestep/machine";
export type {
  Aside,
  Block,
  Host,
  Output,
  Wanted,
  Ending,
  Frame,
  Occasion,
  Pointer,
  Release,
  RuntimeFinding,
} from "@mazestep/machine";
export { DEFAULT_MAX_STEPS, MAX_STEPS } from "./limits";
export { record, type Recording } from "./recording";
export { INTERVAL } from "./time/checkpoints";
export { compareInstants, isStop, stepsDone, type Instant, type Stop } from "./time/instant";
export { stepInto, stepOnce, stepOut, stepOver, type Stepper } from "./time/line-steps";
export type { Decision, Moment, Write } from "./time/moment";
export type { ByteRange, Probe } from "./time/probe";
export { endOfCall, resumePoints } from "./time/stepping";
export { intervalOf, type Direction, type Event, type Track } from "./time/track";
export { finish, type Work } from "./time/work";
export { holdsContainer, indexAt } from "./values/elements";
export { operandsOf } from "./values/operands";
export { elementsOf, resolve, type Sequence } from "./values/resolve";
export { elementOf, memberOf, overlap, rangeOf, type Datum } from "./values/datum";
export type { Reader } from "./values/reader";
export { declares, describeWrite, firstChange, type Change } from "./values/changes";
export { contentsOf, summarise, summariseScalar, UNINITIALISED } from "./values/summary";
