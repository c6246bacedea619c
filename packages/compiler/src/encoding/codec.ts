/** How a program's text becomes the bytes of its strings, and how those bytes are shown. */
export interface Codec {
  /** As the Encoding Standard writes it: "UTF-8", "GBK". */
  readonly name: string;
  /** A character that the encoding lacks becomes `?`, as on a Windows console. */
  encode(text: string): Uint8Array;
  /** The first such character, if there is one. */
  lackedIn(text: string): string | undefined;
  decode(bytes: Uint8Array): string;
  /** Turns one stream into UTF-8, piece by piece. A character may lie across two pieces. */
  transcoder(): (piece: Uint8Array) => Uint8Array;
}

const encoder = new TextEncoder();

export const UTF_8: Codec = {
  name: "UTF-8",
  encode: (text) => encoder.encode(text),
  lackedIn: () => undefined,
  decode: (bytes) => new TextDecoder().decode(bytes),
  transcoder: () => (piece) => piece,
};
