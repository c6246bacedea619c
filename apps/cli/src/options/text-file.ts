import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
// Node's own decoders stray from the standard, so their text would not encode back to the same bytes.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import type { Decoder } from "@mazestep/project/handed";
import { Option } from "commander";
import { UsageError } from "../usage-error";

export const ENCODING_ADVICE = "Try --encoding gbk, big5, utf-16le or windows-1252.";

export function encodingOption(): Option {
  return new Option("--encoding <name>", "the text encoding of the files, such as gbk").default(
    "utf-8",
  );
}

export function readText(path: string, encoding: string, maxBytes: number): string {
  return decodeFile(readBytes(path, maxBytes), path, encoding);
}

export function readBytes(path: string, maxBytes: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${path}: there is no such file.`);
  if (stats.isDirectory()) throw new UsageError(`${path} is a folder. Name the files in it.`);
  if (stats.size > maxBytes) {
    throw new UsageError(
      `${path} is too large: the limit is ${Math.floor(maxBytes / 2 ** 20)} MB.`,
    );
  }
  return readFileSync(path);
}

export function decoderOf(encoding: string): Decoder {
  try {
    new TextDecoder(encoding);
  } catch {
    throw new UsageError(`${encoding} is not an encoding. ${ENCODING_ADVICE}`);
  }
  function decode(bytes: Uint8Array): string | null {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return null;
    }
  }
  return { encoding, decode };
}

export function decodeFile(bytes: Uint8Array, path: string, encoding: string): string {
  const text = decoderOf(encoding).decode(bytes);
  if (text !== null) return text;
  const name = encoding.toUpperCase();
  if (!isUtf8(bytes)) throw new UsageError(`${path} is not ${name} text. ${ENCODING_ADVICE}`);
  throw new UsageError(
    `${path} is UTF-8 text, not ${name}. --encoding is for all the files: ` +
      `save this one as ${name}, or save them all as UTF-8 and leave the flag out.`,
  );
}
