// The inner packages see neither the DOM's types nor Node's. Both platforms have these two classes.
declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes: ArrayBuffer | Uint8Array): string;
}
