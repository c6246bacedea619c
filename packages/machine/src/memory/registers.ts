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

  /** How many slots of the block table each kind has taken. */
  variableSlots: 9,
  heapSlots: 10,
  /** Bytes taken of each part of the heap: see `Layout`. */
  lowHeapUsed: 11,
  highHeapUsed: 12,
  allocations: 13,

  outputLength: 14,
  asideCount: 15,
  terminalLength: 16,
  /** See `Keyboard`. */
  inputTaken: 17,
  lineStart: 18,
  lineEnd: 19,
  pendingKey: 20,
  polls: 21,
  takesKeys: 22,
  streamsOpened: 23,
  sleptSeconds: 24,
  sleptMicroseconds: 25,
  /** The first of 32: see `seedRandom`. */
  random: 26,
  /** The first of three per size class: see `Heap`. */
  freeQueues: 58,
  /** These two are a double: see `Memory.spend`. */
  work: 198,
  /** The slot of the latest variable that is alive. */
  topVariable: 200,
  /** Each is the first of three: see `Blocks.retire`. */
  retiredVariableSlots: 201,
  retiredHeapSlots: 204,
  /** While a routine that the user's code has called is running: the pc of that call. */
  via: 207,
  /** If the latest allocation failed: one more than the number of its library call. */
  refusedCall: 208,
} as const;

export const REGISTER_COUNT = 210;
