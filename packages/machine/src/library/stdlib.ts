import { reportLeaks } from "../checks/leaks";
import { Halt } from "../finding";
import { ErrorCode, errorLocation, setError } from "./errno";
import { advanced, type Invocation, type LibraryFunction } from "./invocation";
import { fitted, parseInteger, parseReal } from "./numerals";
import { nextRandom, seedRandom } from "./random";

/** Tells the caller where the number ended, if it asked. */
function noteEnd(call: Invocation, length: number): void {
  if (call.has(1) && !call.isNull(1)) call.putPointer(1, advanced(call.pointer(0), length));
}

function toInteger(isSigned: boolean): LibraryFunction {
  return (call) => {
    const base = call.has(2) ? call.int(2) : 10;
    if (base < 0 || base === 1 || base > 36) return setError(call, ErrorCode.invalid);
    const numeral = parseInteger(call.text(0), base);
    const { value, isExact } = fitted(numeral.value, isSigned);
    noteEnd(call, numeral.length);
    if (!isExact) setError(call, ErrorCode.range);
    return value;
  };
}

function toReal(size: number): LibraryFunction {
  return (call) => {
    const { value, length, isInRange } = parseReal(call.text(0), size);
    noteEnd(call, length);
    if (!isInRange) setError(call, ErrorCode.range);
    return value;
  };
}

const absolute: LibraryFunction = (call) => (call.long(0) < 0n ? -call.long(0) : call.long(0));
const rand: LibraryFunction = (call) => nextRandom(call.state.memory.registers);

const srand: LibraryFunction = (call) => {
  seedRandom(call.state.memory.registers, call.int(0));
  return null;
};

const exit: LibraryFunction = (call) => {
  const exitCode = call.int(0) & 0xff;
  reportLeaks(call.state, true);
  throw new Halt({ status: "exited", exitCode });
};

const itoa: LibraryFunction = (call) => {
  const base = Math.max(2, Math.min(36, call.int(2)));
  return call.putText(1, (base === 10 ? call.int(0) : call.int(0) >>> 0).toString(base));
};

export const STDLIB: Record<string, LibraryFunction> = {
  atoi: toInteger(true),
  atol: toInteger(true),
  atoll: toInteger(true),
  strtol: toInteger(true),
  strtoll: toInteger(true),
  strtoul: toInteger(false),
  strtoull: toInteger(false),
  atof: toReal(8),
  strtod: toReal(8),
  strtof: toReal(4),
  strtold: toReal(16),
  itoa,
  _itoa: itoa,

  abs: (call) => Math.abs(call.int(0)) | 0,
  labs: absolute,
  llabs: absolute,
  rand,
  srand,
  random: rand,
  srandom: srand,

  exit,
  _Exit: exit,
  _exit: exit,
  abort: (call) => call.state.reporter.fault(call.at, { kind: "assertion", expression: null }),
  __assert_fail: (call) =>
    call.state.reporter.fault(call.at, { kind: "assertion", expression: call.decoded(0) }),
  __errno_location: errorLocation,

  /** A run has no environment. */
  getenv: () => null,
};
