/** Indexes into `Memory.registers`: the state of a run that has no address. */
export const Register = {
  /** Steps begun so far. */
  step: 0,
  pc: 1,
  /** The top frame, hidden or not. */
  frame: 2,
  /** Hidden frames do not count. */
  depth: 3,
  leastDepth: 4,
  greatestDepth: 5,
  /** The high half of a 64-bit result. */
  high: 6,
  /** The frame that a call has filled in, and that the next step enters. */
  callee: 7,
  /** The step after which generated code returns. A listener may bring it forward. */
  stop: 8,
  /** See `Memory.spend`. */
  work: 9,

  /** How many slots of the block table each kind has taken. */
  variableSlots: 10,
  heapSlots: 11,
  /** Bytes taken of each part of the heap: see `Layout`. */
  lowHeapUsed: 12,
  highHeapUsed: 13,
  allocations: 14,

  outputLength: 15,
  asideCount: 16,
  terminalLength: 17,
  /** See `Keyboard`. */
  inputTaken: 18,
  lineStart: 19,
  lineEnd: 20,
  pendingKey: 21,
  polls: 22,
  takesKeys: 23,
  streamsOpened: 24,
  sleptSeconds: 25,
  sleptMicroseconds: 26,
  /** The first of 32: see `seedRandom`. */
  random: 27,
  /** The first of three per size class: see `Heap`. */
  freeQueues: 59,
} as const;

export const REGISTER_COUNT = 200;
