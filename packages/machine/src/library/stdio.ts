// Reading and writing. Opening and seeking are in file-access.ts.
import { EOF, NEWLINE, toBytes, toByteString, type ByteString } from "../io/bytes";
import { Standard, type Stream } from "../io/streams";
import { lineBuffer } from "./allocation";
import { describeError, lastError } from "./errno";
import { standardStream, streamAt } from "./file-access";
import type { Invocation, LibraryFunction } from "./invocation";
import { format } from "./printing";
import { scan, stringSource } from "./scanning";

const input = (call: Invocation): Stream => standardStream(call, Standard.input);
const output = (call: Invocation): Stream => standardStream(call, Standard.output);

function print(stream: Stream, text: ByteString): number {
  return stream.write(text) ? text.length : EOF;
}

function putByte(stream: Stream, code: number): number {
  return stream.write(String.fromCharCode(code & 0xff)) ? code & 0xff : EOF;
}

/** Writes at most `size` bytes through the first argument, and returns how long the whole is. */
function printInto(call: Invocation, text: ByteString, size: number = Infinity): number {
  if (size > 0) call.putText(0, text.length < size ? text : text.slice(0, size - 1));
  return text.length;
}

/** Up to and with the first `stop`. */
function readBytes(call: Invocation, stream: Stream, most: number, stop: number): ByteString {
  let text = "";
  for (let byte: number | null = null; byte !== stop && text.length < most;) {
    byte = stream.read();
    if (byte === EOF) break;
    text += String.fromCharCode(byte);
  }
  call.state.memory.spend(text.length);
  return text;
}

const printf: LibraryFunction = (call) => print(output(call), format(call, 0));
const fprintf: LibraryFunction = (call) => print(streamAt(call, 0), format(call, 1));
const sprintf: LibraryFunction = (call) => printInto(call, format(call, 1));
const snprintf: LibraryFunction = (call) => printInto(call, format(call, 2), call.size(1));
const scanf: LibraryFunction = (call) => scan(call, input(call), 0, call.name.endsWith("_s"));
const fscanf: LibraryFunction = (call) =>
  scan(call, streamAt(call, 0), 1, call.name.endsWith("_s"));
const sscanf: LibraryFunction = (call) =>
  scan(call, stringSource(call.text(0)), 1, call.name.endsWith("_s"));
const putchar: LibraryFunction = (call) => putByte(output(call), call.int(0));
const fputc: LibraryFunction = (call) => putByte(streamAt(call, 1), call.int(0));
const fgetc: LibraryFunction = (call) => streamAt(call, 0).read();

const gets: LibraryFunction = (call) => {
  const line = readBytes(call, input(call), Infinity, NEWLINE);
  return line === "" ? null : call.putText(0, line.replace(/\n$/, ""));
};

function readLine(call: Invocation, stream: Stream, stop: number): number {
  const line = readBytes(call, stream, Infinity, stop);
  const buffer = lineBuffer(call, line.length + 1);
  if (!buffer || line === "") return EOF;
  call.through(0, buffer).putText(0, line);
  return line.length;
}

export const STDIO: Record<string, LibraryFunction> = {
  printf,
  fprintf,
  sprintf,
  snprintf,
  vprintf: (call) => printf(call.spread(1)),
  vfprintf: (call) => fprintf(call.spread(2)),
  vsprintf: (call) => sprintf(call.spread(2)),
  vsnprintf: (call) => snprintf(call.spread(3)),
  scanf,
  fscanf,
  sscanf,
  vscanf: (call) => scanf(call.spread(1)),
  vfscanf: (call) => fscanf(call.spread(2)),
  vsscanf: (call) => sscanf(call.spread(2)),

  // Visual Studio refuses the plain ones, so students who use it write these.
  printf_s: printf,
  fprintf_s: fprintf,
  sprintf_s: snprintf,
  scanf_s: scanf,
  fscanf_s: fscanf,
  sscanf_s: sscanf,
  gets_s: gets,

  puts: (call) => print(output(call), `${call.text(0)}\n`),
  fputs: (call) => (streamAt(call, 1).write(call.text(0)) ? 1 : EOF),
  putchar,
  fputc,
  putc: fputc,
  getchar: (call) => input(call).read(),
  fgetc,
  getc: fgetc,
  gets,
  getline: (call) => readLine(call, streamAt(call, 2), NEWLINE),
  getdelim: (call) => readLine(call, streamAt(call, 3), call.int(2) & 0xff),
  putch: putchar,
  _putch: putchar,
  _cputs: (call) => (output(call).write(call.text(0)) ? 0 : EOF),

  ungetc(call) {
    const byte = call.int(0) === EOF ? EOF : call.int(0) & 0xff;
    streamAt(call, 1).unread(byte);
    return byte;
  },

  fgets(call) {
    const most = call.int(1) - 1;
    const line = readBytes(call, streamAt(call, 2), most, NEWLINE);
    return line === "" && most !== 0 ? null : call.putText(0, line);
  },

  fread(call) {
    const size = call.size(1);
    const text = readBytes(call, streamAt(call, 3), size * call.size(2), EOF);
    call.put(0, toBytes(text));
    return size === 0 ? 0 : Math.floor(text.length / size);
  },

  /** A struct's padding is written too, so the bytes need not be initialised. */
  fwrite(call) {
    const length = call.readable(0, call.size(1) * call.size(2));
    const bytes = call.state.memory.bytes.subarray(call.int(0), call.int(0) + length);
    call.state.memory.spend(length);
    return length > 0 && streamAt(call, 3).write(toByteString(bytes)) ? call.size(2) : 0;
  },

  perror(call) {
    const subject = call.isNull(0) ? "" : call.text(0);
    const text = `${subject && `${subject}: `}${describeError(lastError(call))}\n`;
    return print(standardStream(call, Standard.errors), text);
  },
};
