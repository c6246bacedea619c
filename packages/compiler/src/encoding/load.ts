import { UTF_8, type Codec } from "./codec";

const loaded = new Map<string, Codec>([
  ["utf-8", UTF_8],
  ["UTF-8", UTF_8],
]);

/** The tables of the other encodings are large, so they are loaded only for a program in one. */
export async function loadCodec(encoding: string = UTF_8.name): Promise<Codec> {
  if (!loaded.has(encoding)) loaded.set(encoding, (await import("./legacy")).legacyCodec(encoding));
  return codecOf(encoding);
}

export function codecOf(encoding: string = UTF_8.name): Codec {
  const codec = loaded.get(encoding);
  if (!codec) throw new Error(`${encoding} has not been loaded`);
  return codec;
}
