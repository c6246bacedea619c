import type { Entry as Zipped } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { decode } from "../work/encodings";
import { bytesIn, CannotRead, folderAt, tooLarge, type Entry } from "./entries";
import { MAX_UNPACKED_BYTES, MAX_ZIP_BYTES } from "./limits";

/** A Western name with an accent may pass for GBK, but not for two Chinese characters in a row. */
const CHINESE = /\p{Script=Han}{2}/u;

/** A name that is not UTF-8, as Chinese Windows writes it in a zip. Null if it is not that. */
export function chineseName(bytes: Uint8Array): string | null {
  const name = decode(bytes, "GBK");
  return name !== null && CHINESE.test(name) ? name : null;
}

/** A zip does not say which code page its names are in, but all of them are in the same. */
function namesOf(listed: readonly Zipped[]): string[] {
  const isOld = (each: Zipped): boolean => !each.filenameUTF8 && !each.extraFieldUnicodePath?.valid;
  const isChinese = listed.some((each) => isOld(each) && chineseName(each.rawFilename) !== null);
  return listed.map((each) => (isChinese && decodeAgain(each)) || each.filename);
}

/** A short name in GBK may be valid UTF-8 too, so only the zip's own flag is believed. */
function decodeAgain({ bitFlag, extraFieldUnicodePath, rawFilename }: Zipped): string | null {
  const isUnicode = bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid;
  return isUnicode ? null : decode(rawFilename, "GBK");
}

/** What the zip lists, with paths from its root. Nothing is unpacked until it is read. */
export async function entriesIn(zip: Entry, maxEntries: number): Promise<Entry[]> {
  const { path: file, size, readPart } = zip;
  if (readPart && size > MAX_ZIP_BYTES) throw tooLarge(file, MAX_ZIP_BYTES);
  const { Reader, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } =
    await import("@zip.js/zip.js/lib/zip-core-custom.js");

  async function readPartOf(start: number, length: number): Promise<Uint8Array> {
    if (length > MAX_UNPACKED_BYTES) throw tooLarge(file, MAX_UNPACKED_BYTES);
    return (await readPart?.(start, Math.min(length, size - start))) ?? new Uint8Array();
  }
  const reader = readPart
    ? Object.assign(new Reader(null), { size, readUint8Array: readPartOf })
    : new Uint8ArrayReader(await bytesIn(zip, MAX_UNPACKED_BYTES));

  // The library stops unpacking a file as soon as it outgrows the size that is listed for it.
  const options = { useWebWorkers: false, checkCrc32: true, strictness: "tolerant" } as const;
  const listed: Zipped[] = [];
  let total = 0;
  try {
    const onprogress = (_done: number, all: number): undefined => void (total = all);
    for await (const each of new ZipReader(reader, options).getEntriesGenerator({ onprogress })) {
      if (Math.max(total, listed.push(each)) > maxEntries)
        throw new CannotRead({ reason: "too-many", file, limit: maxEntries });
    }
  } catch (error) {
    throw error instanceof CannotRead ? error : new CannotRead({ reason: "damaged", file });
  }

  return namesOf(listed).flatMap((name, index): Entry[] => {
    const each = listed[index];
    // Some Windows tools write backslashes.
    const parts = name.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
    const path = parts.join("/");
    if (path === "") return [];
    if (each.directory || name.endsWith("\\")) return [folderAt(`${path}/`)];
    const read = (): Promise<Uint8Array> => each.getData(new Uint8ArrayWriter());
    return [{ path, size: each.uncompressedSize, modified: +each.lastModDate || 0, read }];
  });
}
