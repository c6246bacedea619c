export { unreachableBlocks } from "./checks/leaks";
export { fromHalves, highHalf, lowHalf } from "./checks/wide-arithmetic";
export type { Ending, Occasion, Release, RuntimeFinding } from "./finding";
export type { Aside, Output } from "./io/output";
export {
  addressIn,
  callerOf,
  nameAt,
  pathWithin,
  topFrame,
  variableAt,
  waitingPc,
  type Frame,
} from "./frames";
export { SILENT_LISTENER, type Compare, type Listener, type Observer } from "./listeners";
export { Machine } from "./machine";
export { Field } from "./memory/blocks";
export { Header, type Pointer } from "./memory/layout";
export { addedBytes, Outgrown, retainedBytes, type Snapshot } from "./memory/memory";
export { Register } from "./memory/registers";
export type { Block } from "./state";
export type { Host, Wanted, World } from "./world";
