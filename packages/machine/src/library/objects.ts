import { offsetOfBase, typeName } from "@mazestep/compiler";
import { topFrame } from "../frames";
import type { LibraryFunction } from "./invocation";

const MAX_MESSAGE = 200;

/** How C++ tells the machine of an exception that ends the run, and of an object that ends badly. */
export const OBJECTS: Record<string, LibraryFunction> = {
  __uncaught(call) {
    const [type, message] = [0, 1].map((i) =>
      call.isNull(i) ? null : call.decoded(i, MAX_MESSAGE),
    );
    const kind = "uncaught-exception";
    return call.state.reporter.fault(
      call.at,
      type ? { kind, reason: "no-handler", type, message } : { kind, reason: "nothing" },
    );
  },

  __left_noexcept({ state, at }) {
    const name = topFrame(state)?.code.name ?? "";
    return state.reporter.fault(at, {
      kind: "uncaught-exception",
      reason: "noexcept",
      function: name,
    });
  },

  /** The object is about to be freed as what its pointer says, which has no virtual destructor. */
  __deleting(call) {
    const { state, at } = call;
    const block = state.describe(call.pointer(1).block);
    const [made, base] = [block?.isAlive ? block.heap?.call.allocates : null, call.targetOf(1)];
    if (!made || !base || offsetOfBase(made, base) === null || offsetOfBase(base, made) !== null)
      return null;
    state.reporter.warnOnce("partly-destroyed", at, () => ({
      kind: "partly-destroyed",
      pointer: call.textOf(1),
      type: typeName(made),
      base: typeName(base),
    }));
    return null;
  },
};
