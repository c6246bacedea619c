/** The first is the default. */
export const ENCODINGS = ["UTF-8", "GBK", "Big5", "UTF-16LE", "Windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Null if the bytes are not text in that encoding. */
export function decode(bytes: ArrayBuffer | Uint8Array, encoding: Encoding): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** The editor, like a C library in text mode, knows only `\n`. */
export const withNewlines = (text: string): string => text.replace(/\r\n?/g, "\n");
