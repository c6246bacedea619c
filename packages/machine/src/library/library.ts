import type { Accesses } from "../checks/accesses";
import type { SharedBuffers } from "../checks/shared-buffers";
import { ARGUMENT_WORDS } from "../emit/calls";
import type { Audience } from "../listeners";
import type { State } from "../state";
import { Invocation, type LibraryFunction } from "./invocation";
import { STDIO } from "./stdio";
import { STDLIB } from "./stdlib";
import { STRING } from "./string";

export const FUNCTIONS: Readonly<Record<string, LibraryFunction>> = {
  ...STDIO,
  ...STDLIB,
  ...STRING,
};

/** Carries a call from generated code to the function of that name, and its result back. */
export class Library {
  readonly argumentWords: Int32Array;

  constructor(
    readonly state: State,
    readonly accesses: Accesses,
    readonly sharedBuffers: SharedBuffers,
    readonly audience: Audience,
  ) {
    const mostArguments = state.layout.program.functions
      .flatMap((code) => code.instructions)
      .reduce(
        (most, each) => Math.max(most, each.kind === "library" ? each.operands.length : 0),
        0,
      );
    this.argumentWords = new Int32Array(ARGUMENT_WORDS * mostArguments);
  }

  call(id: number, resultAddress: number): void {
    const call = this.state.libraryCalls.entries[id];
    this.audience.observer?.called(call.name);
    const result = FUNCTIONS[call.name](new Invocation(this, call, id)) ?? 0;
    if (typeof result === "number") this.state.memory.putPair(resultAddress, result, result >> 31);
    else this.state.memory.putPair(resultAddress, result.address, result.block);
  }
}
