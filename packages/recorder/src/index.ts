export {
  compileWatch,
  contains,
  evaluateWatch,
  loadCodec,
  loadCpp,
  needsCpp,
  pointerWithin,
  offsetOfBase,
  writtenParameters,
  sizeOf,
  touchesLine,
  typeName,
  watchHolds,
} from "@mazestep/compiler";
export type {
  Codec,
  CompileFinding,
  CType,
  DebugScope,
  FunctionCode,
  Instruction,
  Local,
  Operand,
  Place,
  Program,
  Site,
  SourceFile,
  Static,
  StepPoint,
  Value,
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
export { dataFilesAmong, record, type Recording } from "./time/recording";
export { Runner, type Lap } from "./time/runner";
export { INTERVAL } from "./time/checkpoints";
export { countWhile } from "./time/halving";
export { compareInstants, isStop, stepsDone, type Instant, type Stop } from "./time/instant";
export type { Decision, Moment, Write } from "./time/moment";
export type { Deed, Field, Load, Store } from "./time/trace";
export type { Probe } from "./time/probe";
export { endOfCall, resumePoints } from "./time/stepping";
export {
  following,
  intervalOf,
  isEvent,
  latest,
  type Direction,
  type Event,
  type Track,
} from "./time/track";
export { remembered } from "./remembered";
export { finish, type Work } from "./time/work";
export { elementAt, entryAt, holdsContainer, indexAt, type Named } from "./values/elements";
export { operandsOf } from "./time/operands";
export { awaited, momentsOf, recordTo } from "./time/waiting";
export { elementsOf, resolve, type Sequence } from "./values/resolve";
export {
  elementOf,
  INT,
  isVarying,
  membersOf,
  overlap,
  rangeOf,
  type ByteRange,
  type Datum,
} from "./values/datum";
export type { Reader } from "./values/reader";
export { pointerIn, pointsToOwnKind, targetOf, type Target } from "./values/summary";
export { contentsOf, summarise, summariseScalar, UNINITIALISED } from "./values/summary";
