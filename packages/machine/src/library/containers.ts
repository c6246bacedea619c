import { topFrame } from "../frames";
import { Mark } from "../memory/marks";
import type { LibraryFunction } from "./invocation";

function misuse(of: "empty" | "position" | "end" | "key"): LibraryFunction {
  return ({ state: { reporter }, at }) =>
    reporter.fault(at, { kind: "out-of-bounds", of, container: reporter.quote("") });
}

/** How the containers of C++ tell the machine of their misuse. None of these returns. */
export const MISUSES: Record<string, LibraryFunction> = {
  __out_of_range(call) {
    const { reporter } = call.state;
    const facts = { container: reporter.quote(""), index: call.number(0), length: call.number(1) };
    return reporter.fault(call.at, { kind: "out-of-bounds", of: "container", ...facts });
  },

  __empty: misuse("empty"),
  __bad_position: misuse("position"),
  __past_the_end: misuse("end"),
  __no_such_key: misuse("key"),

  __negative_size(call) {
    const { reporter } = call.state;
    const facts = { container: reporter.quote(""), size: call.number(0) };
    return reporter.fault(call.at, { kind: "out-of-bounds", of: "negative-size", ...facts });
  },

  __not_a_number(call) {
    const { reporter } = call.state;
    const facts = {
      conversion: reporter.hiddenCall?.name ?? "",
      argument: `"${call.decoded(0, 40)}"`,
    };
    return reporter.fault(call.at, { kind: "format", reason: "number", ...facts });
  },
};

export const CONTAINERS: Record<string, LibraryFunction> = {
  ...MISUSES,

  /** A stream such as `cin` is read after it has failed, and takes nothing. */
  __idle_read({ state }) {
    state.keyboard.idleReads++;
    return null;
  },

  __no_result(call) {
    const { memory, reporter } = call.state;
    const name = topFrame(call.state)?.code.name ?? "";
    reporter.warnOnce("missing-return", call.at, () => ({
      kind: "missing-return",
      function: name,
    }));
    const size = call.size(1);
    call.write(0, size, (address) => {
      memory.fill(address, size, 0, false);
      memory.mark(address, size, Mark.told);
    });
    return null;
  },
};
