import { bitsOfReal, libraryResultOf, sizeOf } from "@mazestep/compiler";
import type { Accesses } from "../checks/accesses";
import type { SharedBuffers } from "../checks/shared-buffers";
import type { Uninitialised } from "../checks/uninitialised";
import type { Vacancies } from "../checks/vacancies";
import { highHalf, lowHalf } from "../checks/wide-arithmetic";
import { floatToBytes } from "../io/bytes";
import type { Audience } from "../listeners";
import type { State } from "../state";
import { ALLOCATION } from "./allocation";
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

/** One place in the program that calls the library. */
interface Link {
  readonly invocation: Invocation;
  readonly perform: LibraryFunction;
  /** 0 if the result is no float. */
  readonly floatBytes: number;
}

const FLOAT = new Float64Array(1);
const SINGLE = new Float32Array(FLOAT.buffer);
const FLOAT_WORDS = new Int32Array(FLOAT.buffer);

/** Carries a call from generated code to the function of that name, and its result back. */
export class Library {
  readonly argumentWords: Int32Array;
  readonly argumentFloats: Float64Array;
  /** The call in progress, which is where the run stands if it ends inside one. */
  running: Invocation | null = null;
  private readonly links: Link[] = [];

  constructor(
    readonly state: State,
    readonly accesses: Accesses,
    readonly sharedBuffers: SharedBuffers,
    readonly uninitialised: Uninitialised,
    readonly vacancies: Vacancies,
    readonly audience: Audience,
  ) {
    const mostArguments = state.layout.program.functions
      .flatMap((code) => code.instructions)
      .reduce(
        (most, each) => Math.max(most, each.kind === "library" ? each.operands.length : 0),
        0,
      );
    this.argumentWords = new Int32Array(ARGUMENT_WORDS * mostArguments);
    this.argumentFloats = new Float64Array(this.argumentWords.buffer);
  }

  call(id: number, resultAddress: number): void {
    const { memory, reporter } = this.state;
    const { invocation, perform, floatBytes } = (this.links[id] ??= this.link(id));
    if (this.audience.observer && !reporter.hiddenCall)
      this.audience.observer.called(invocation.name);
    this.running = invocation;
    const result = perform(invocation) ?? 0;
    this.running = null;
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

  private link(id: number): Link {
    const call = this.state.libraryCalls.entries[id];
    const result = libraryResultOf(call.name);
    const invocation = new Invocation(this, call, id, {
      words: this.argumentWords,
      floats: this.argumentFloats,
      mentions: call.mentions,
      scalars: call.operands.map(({ scalar }) => scalar),
    });
    const floatBytes = result?.kind === "float" ? sizeOf(result) : 0;
    return { invocation, perform: FUNCTIONS[call.name], floatBytes };
  }
}
