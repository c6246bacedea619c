import { format } from "./format";
import type { LibraryFunction } from "./invocation";

const NEWLINE = 10;

export const STDIO: Record<string, LibraryFunction> = {
  printf(call) {
    const bytes = format(call, 0);
    call.state.output.write(bytes);
    return bytes.length;
  },

  puts(call) {
    const bytes = call.string(0);
    call.state.output.write(bytes);
    call.state.output.write([NEWLINE]);
    return bytes.length + 1;
  },

  putchar(call) {
    const byte = call.int(0) & 0xff;
    call.state.output.write([byte]);
    return byte;
  },
};
