/** The library works on strings with one character per byte, since C's text need not be UTF-8. */
export type ByteString = string;

/** Well below the number of arguments that a call may have. */
const SLICE = 4096;

/** Up to this length, making a view of the bytes costs more than taking them one by one. */
const SHORT = 12;

export function toByteString(
  bytes: Uint8Array,
  start: number = 0,
  end: number = bytes.length,
): ByteString {
  let text = "";
  if (end - start <= SHORT) {
    for (let at = start; at < end; at++) text += String.fromCharCode(bytes[at]);
    return text;
  }
  for (let at = start; at < end; at += SLICE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, Math.min(at + SLICE, end)));
  }
  return text;
}

export function toBytes(text: ByteString): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const LONG = new BigInt64Array(1);
const LONG_BYTES = new Uint8Array(LONG.buffer);

/** As it lies in memory, wrapped to `size` bytes. */
export function integerToBytes(value: bigint, size: number): Uint8Array {
  LONG[0] = value;
  return LONG_BYTES.slice(0, size);
}

/** The same for a float's bits, which may need 16. */
export function floatToBytes(bits: bigint, size: number): Uint8Array {
  return new Uint8Array(BigUint64Array.of(bits, bits >> 64n).buffer, 0, size);
}

export const NEWLINE = 10;
export const EOF = -1;

/** Bytes that are only ever added to. */
export class ByteLog {
  length = 0;
  private buffer = new Uint8Array(256);

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  at(index: number): number {
    return this.buffer[index];
  }

  append(text: ByteString): void {
    if (this.length + text.length > this.buffer.length) {
      const grown = new Uint8Array(2 * (this.length + text.length));
      grown.set(this.buffer);
      this.buffer = grown;
    }
    for (let i = 0; i < text.length; i++) this.buffer[this.length++] = text.charCodeAt(i);
  }
}
