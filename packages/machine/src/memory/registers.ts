/** Indexes into `Memory.registers`: the state of a run that has no address. */
export const Register = {
  /** Steps begun so far. */
  step: 0,
  pc: 1,
  frame: 2,
  depth: 3,
  leastDepth: 4,
  greatestDepth: 5,
  /** The high half of a 64-bit result. */
  high: 6,
  outputLength: 7,
  /** Slots of the block table taken from its bottom by variables, and from its top by the heap. */
  variableSlots: 8,
  heapSlots: 9,
  heapUsed: 10,
  allocations: 11,
  /** The frame that a call has filled in, and that the next step enters. */
  callee: 12,
  /** The step after which generated code returns. A listener may bring it forward. */
  stop: 13,
  /** The first of 32: see `seedRandom`. */
  random: 14,
  /** The first of three per size class: see `Heap`. */
  freeQueues: 46,
} as const;

export const REGISTER_COUNT = 192;
