import { bitsOfReal, libraryResultOf, sizeOf, type FunctionCode } from "@mazestep/compiler";
import type { Accesses } from "../checks/accesses";
import type { SharedBuffers } from "../checks/shared-buffers";
import type { Uninitialised } from "../checks/uninitialised";
import type { Vacancies } from "../checks/vacancies";
import { highHalf, lowHalf } from "../checks/wide-arithmetic";
import { floatToBytes } from "../io/bytes";
import type { Audience } from "../listeners";
import { lookUp } from "../memory/layout";
import { viewAs, type Space } from "../memory/space";
import type { LibraryCall, State } from "../state";
import { ALLOCATION, familyOf } from "./allocation";
import { ARGUMENT_WORDS } from "./arguments";
import { BITS } from "./bits";
import { CONSOLE } from "./console";
import { CONTAINERS } from "./containers";
import { CTYPE } from "./ctype";
import { FILE_ACCESS } from "./file-access";
import { Invocation, type LibraryFunction } from "./invocation";
import { MATH } from "./math";
import { OBJECTS } from "./objects";
import { STDIO } from "./stdio";
import { STDLIB } from "./stdlib";
import { STRING } from "./string";
import { TIME } from "./time";

const FUNCTIONS: Readonly<Record<string, LibraryFunction>> = {
  ...ALLOCATION,
  ...BITS,
  ...CONSOLE,
  ...CONTAINERS,
  ...OBJECTS,
  ...CTYPE,
  ...FILE_ACCESS,
  ...MATH,
  ...STDIO,
  ...STDLIB,
  ...STRING,
  ...TIME,
};

/** Makes one of the program's calls, with the arguments in `argumentWords`. */
export type Link = (resultAddress: number) => void;

export const NO_CALL = -1;

const FLOAT = new Float64Array(1);
const SINGLE = new Float32Array(FLOAT.buffer);
const FLOAT_WORDS = new Int32Array(FLOAT.buffer);

/** Carries a call from generated code to the function of that name, and its result back. */
export class Library {
  argumentWords: Int32Array;
  argumentFloats!: Float64Array;
  /** By the number of a call: its `familyOf`. */
  families: Uint8Array;
  /** The call in progress, which is where the run stands if it ends inside one. */
  runningId = NO_CALL;
  private readonly callers = new Map<LibraryCall, FunctionCode>();

  constructor(
    readonly state: State,
    readonly accesses: Accesses,
    readonly sharedBuffers: SharedBuffers,
    readonly uninitialised: Uninitialised,
    readonly vacancies: Vacancies,
    readonly audience: Audience,
  ) {
    let mostArguments = 0;
    for (const code of state.layout.program.functions) {
      for (const one of code.instructions) {
        if (one.kind !== "library") continue;
        this.callers.set(one, code);
        mostArguments = Math.max(mostArguments, one.operands.length);
      }
    }
    this.argumentWords = new Int32Array(ARGUMENT_WORDS * mostArguments);
    this.families = Uint8Array.from(state.libraryCalls.entries, familyOf);
  }

  /** Links that were made before no longer hold. */
  moveTo(space: Space): void {
    this.argumentWords = space.copy(this.argumentWords);
    this.families = space.copy(this.families);
    this.argumentFloats = viewAs(Float64Array, this.argumentWords);
  }

  private put(
    result: NonNullable<ReturnType<LibraryFunction>>,
    floatBytes: number,
    resultAddress: number,
  ): void {
    const { memory } = this.state;
    if (typeof result === "object" && "kind" in result) {
      memory.put(resultAddress, floatToBytes(bitsOfReal(result, floatBytes), floatBytes));
    } else if (typeof result === "object") {
      memory.putPair(resultAddress, result.address, result.block);
    } else if (typeof result === "bigint") {
      memory.putPair(resultAddress, lowHalf(result), highHalf(result));
    } else if (floatBytes === 0) {
      memory.putPair(resultAddress, result, Math.floor(result / 2 ** 32));
    } else {
      (floatBytes === 4 ? SINGLE : FLOAT)[0] = result;
      memory.putPair(resultAddress, FLOAT_WORDS[0], floatBytes === 4 ? 0 : FLOAT_WORDS[1]);
    }
  }

  /** The function, hidden or not, that makes a call. */
  callerOf(call: LibraryCall): FunctionCode {
    return lookUp(this.callers, call);
  }

  link(id: number): Link {
    const call = this.state.libraryCalls.entries[id];
    const result = libraryResultOf(call.name);
    const invocation = new Invocation(this, call, id, {
      words: this.argumentWords,
      floats: this.argumentFloats,
      mentions: call.mentions,
      scalars: call.operands.map(({ scalar }) => scalar),
    });
    const floatBytes = result?.kind === "float" ? sizeOf(result) : 0;
    const perform = FUNCTIONS[call.name];
    return (resultAddress) => {
      const { observer } = this.audience;
      if (observer && !this.state.reporter.hiddenCall) observer.called(call.name);
      this.runningId = id;
      const given = perform(invocation) ?? 0;
      this.runningId = NO_CALL;
      if (typeof given === "number" && (given | 0) === given && floatBytes === 0)
        this.state.memory.putPair(resultAddress, given, given >> 31);
      else this.put(given, floatBytes, resultAddress);
    };
  }
}
