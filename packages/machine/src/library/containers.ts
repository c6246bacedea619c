import { decoded } from "../io/bytes";
import type { LibraryFunction } from "./invocation";

/** How the containers of C++ stop the run when they are misused. */
export const CONTAINERS: Record<string, LibraryFunction> = {
  __out_of_range(call) {
    const { reporter } = call.state;
    const facts = { container: reporter.quote(""), index: call.number(0), length: call.number(1) };
    return reporter.fault(call.at, { kind: "out-of-bounds", of: "container", ...facts });
  },

  __empty({ state: { reporter }, at }) {
    return reporter.fault(at, {
      kind: "out-of-bounds",
      of: "empty",
      container: reporter.quote(""),
    });
  },

  __not_a_number(call) {
    const { reporter } = call.state;
    const facts = {
      conversion: reporter.hiddenCall?.name ?? "",
      argument: `"${decoded(call.text(0, 40))}"`,
    };
    return reporter.fault(call.at, { kind: "format", reason: "number", ...facts });
  },
};
