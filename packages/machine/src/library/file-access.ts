import { EOF, toByteString } from "../io/bytes";
import { Flag, Standard, STANDARD_NAMES, type Stream } from "../io/streams";
import { HEAP_BYTES } from "../limits";
import { ErrorCode, lastError, setError } from "./errno";
import type { Invocation, LibraryFunction } from "./invocation";

const MODES: Readonly<Record<string, number>> = {
  r: Flag.read,
  w: Flag.write,
  a: Flag.write | Flag.append,
};

export function standardStream({ state, at }: Invocation, handle: number): Stream {
  return (
    state.streams.at(handle) ??
    state.reporter.fault(at, { kind: "closed-file", pointer: STANDARD_NAMES[handle] })
  );
}

/** The stream that an argument stands for. */
export function streamAt(call: Invocation, position: number): Stream {
  const { streams, reporter } = call.state;
  const { address: handle, block } = call.pointer(position);
  const stream = block === 0 ? streams.at(handle) : null;
  if (stream) return stream;
  const pointer = call.textOf(position);
  if (call.isNull(position))
    reporter.fault(call.at, { kind: "null-dereference", pointer, of: "file" });
  return reporter.fault(call.at, { kind: "closed-file", pointer });
}

/** Opens the file named at `position`, in the mode after it, and returns the handle. */
function open(call: Invocation, position: number, handle: number | null): number | null {
  const { streams } = call.state;
  const { files } = streams;
  const name = call.decoded(position);
  const mode = call.text(position + 1);
  if (!(mode[0] in MODES)) return setError(call, ErrorCode.invalid);
  if (handle === null) return setError(call, ErrorCode.tooManyFiles);
  const found = files.find(name);
  if (found !== null && mode.includes("x")) return setError(call, ErrorCode.exists);
  const isCreated = mode[0] === "w" || (mode[0] === "a" && found === null);
  const file =
    streams.deviceNamed(name, mode[0] === "r") ?? (isCreated ? files.create(name) : found);
  if (file === null) return setError(call, ErrorCode.noFile);
  const both = mode.includes("+") ? Flag.read | Flag.write : 0;
  streams.attach(handle, file, MODES[mode[0]] | both | (mode.includes("b") ? Flag.binary : 0));
  return handle;
}

function failed(call: Invocation, code: number): number {
  setError(call, code);
  return EOF;
}

export const FILE_ACCESS: Record<string, LibraryFunction> = {
  fopen: (call) => open(call, 0, call.state.streams.freshHandle()),

  /** If it fails, the stream stays as it was, so `freopen("in.txt", "r", stdin)` falls back on typing. */
  freopen(call) {
    // A standard stream is never freed, so it can be opened again after `fclose`.
    if (!STANDARD_NAMES[call.int(2)]) streamAt(call, 2);
    return call.isNull(0) ? call.int(2) : open(call, 0, call.int(2));
  },

  fopen_s(call) {
    const handle = open(call, 1, call.state.streams.freshHandle());
    call.putPointer(0, { address: handle ?? 0, block: 0 });
    return handle === null ? lastError(call) : 0;
  },

  fclose(call) {
    streamAt(call, 0).close();
    return 0;
  },

  fflush(call) {
    if (!call.isNull(0)) streamAt(call, 0).dropBlankRest();
    return 0;
  },

  fseek(call) {
    const stream = streamAt(call, 0);
    const position = [0, stream.position, stream.size][call.int(2)] + call.number(1);
    if (stream.position < 0 || !(position >= 0 && position <= HEAP_BYTES))
      return failed(call, ErrorCode.invalid);
    stream.seek(position);
    return 0;
  },

  rewind(call) {
    const stream = streamAt(call, 0);
    if (call.int(0) === Standard.input && stream.position < 0) stream.dropBlankRest();
    else stream.seek(0);
    stream.clear(Flag.end | Flag.error);
    return null;
  },

  ftell: (call) => streamAt(call, 0).position,
  feof: (call) => Number(streamAt(call, 0).has(Flag.end)),
  ferror: (call) => Number(streamAt(call, 0).has(Flag.error)),

  clearerr(call) {
    streamAt(call, 0).clear(Flag.end | Flag.error);
    return null;
  },

  setbuf: () => null,
  setvbuf: () => 0,

  remove(call) {
    const { files } = call.state.streams;
    const file = files.find(call.decoded(0));
    if (file === null) return failed(call, ErrorCode.noFile);
    files.remove(file);
    return 0;
  },

  rename(call) {
    const { files } = call.state.streams;
    const from = files.find(call.decoded(0));
    if (from === null) return failed(call, ErrorCode.noFile);
    if (!files.canCreate(call.decoded(1))) return failed(call, ErrorCode.noFile);
    const contents = toByteString(files.contentsOf(from));
    files.remove(from);
    const to = files.create(call.decoded(1));
    return to !== null && files.write(to, 0, contents) ? 0 : failed(call, ErrorCode.noMemory);
  },
};
