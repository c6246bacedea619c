// A class's files, in memory.
import { strFromU8, strToU8, zipSync } from "fflate";
import { folderAt, type Decoder, type Entry } from "../handed";
import { decode, type Encoding } from "../work/encodings";

export type Files = Record<string, string | Uint8Array>;

const bytesOf = (contents: string | Uint8Array) =>
  typeof contents === "string" ? strToU8(contents) : contents;

export const decoderOf = (encoding: Encoding): Decoder => ({
  encoding,
  decode: (bytes) => decode(bytes, encoding),
});

/** Each is newer than the one before. */
export const folder = (files: Files): Entry[] =>
  Object.entries(files).map(([path, contents], modified) => {
    const bytes = bytesOf(contents);
    const read = async () => bytes;
    return path.endsWith("/") ? folderAt(path) : { path, size: bytes.length, modified, read };
  });

export const zip = (files: Files): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, contents], index) => [
        path,
        [bytesOf(contents), { mtime: Date.UTC(2024, 0, 1, 0, index) }],
      ]),
    ),
  );

/** Each character stands for one byte. */
export const latin1 = (text: string): Uint8Array => strToU8(text, true);

export const patched = (bytes: Uint8Array, before: string, after: string): Uint8Array =>
  latin1(strFromU8(bytes, true).replaceAll(before, after));
