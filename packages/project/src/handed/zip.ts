import type * as Zip from "@zip.js/zip.js/lib/zip-core-custom.js";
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

/** The library is large, and only a zip needs it. */
export const loadZipLibrary = (): Promise<typeof Zip> =>
  import("@zip.js/zip.js/lib/zip-core-custom.js");

interface Listed {
  /** With its name as the library reads it. */
  readonly entry: Entry;
  /** The name's bytes, unless the zip says that they are Unicode. */
  readonly oldName: Uint8Array | null;
  readonly looksChinese: boolean;
}

/** The library's entry takes kilobytes, so it is kept only for a file that may be read. */
function listing(each: Zip.Entry, read: (file: Zip.FileEntry) => Entry["read"]): Listed {
  const { filename: path, rawFilename, uncompressedSize: size } = each;
  const isUnicode = each.bitFlag?.languageEncodingFlag || each.extraFieldUnicodePath?.valid;
  const isUnwanted = path.split("/").some((part) => part === ".git" || part === "__MACOSX");
  const blank = { ...folderAt(path), size, modified: +each.lastModDate || 0 };
  return {
    entry: each.directory || isUnwanted ? blank : { ...blank, read: read(each) },
    oldName: isUnicode ? null : rawFilename,
    looksChinese: !isUnicode && !each.filenameUTF8 && chineseName(rawFilename) !== null,
  };
}

/** A zip does not say which code page its names are in, but all of them are in the same. */
function named(listed: readonly Listed[]): Entry[] {
  const isChinese = listed.some(({ looksChinese }) => looksChinese);
  return listed.flatMap(({ entry, oldName }) => {
    const name = (isChinese && oldName && decode(oldName, "GBK")) || entry.path;
    // Some Windows tools write backslashes.
    const parts = name.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
    const path = parts.join("/") + (/[/\\]$/.test(name) ? "/" : "");
    return parts.length > 0 ? { ...entry, path } : [];
  });
}

/** What the zip lists, with paths from its root. Nothing is unpacked until it is read. */
export async function entriesIn(zip: Entry, maxEntries: number): Promise<Entry[]> {
  const { path: file, size, readPart } = zip;
  if (readPart && size > MAX_ZIP_BYTES) throw tooLarge(file, MAX_ZIP_BYTES);
  const { Reader, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } = await loadZipLibrary();

  async function readPartOf(start: number, length: number): Promise<Uint8Array> {
    if (length > MAX_UNPACKED_BYTES) throw tooLarge(file, MAX_UNPACKED_BYTES);
    return (await readPart?.(start, Math.min(length, size - start))) ?? new Uint8Array();
  }
  const reader = readPart
    ? Object.assign(new Reader(null), { size, readUint8Array: readPartOf })
    : new Uint8ArrayReader(await bytesIn(zip, MAX_UNPACKED_BYTES));

  // The library stops unpacking a file as soon as it outgrows the size that is listed for it.
  const options = { useWebWorkers: false, checkCrc32: true, strictness: "tolerant" } as const;
  const read = (each: Zip.FileEntry) => (): Promise<Uint8Array> =>
    each.getData(new Uint8ArrayWriter());
  const listed: Listed[] = [];
  let total = 0;
  try {
    const onprogress = (_done: number, all: number): undefined => void (total = all);
    for await (const each of new ZipReader(reader, options).getEntriesGenerator({ onprogress })) {
      if (Math.max(total, listed.push(listing(each, read))) > maxEntries)
        throw new CannotRead({ reason: "too-many", file, limit: maxEntries });
    }
  } catch (error) {
    throw error instanceof CannotRead ? error : new CannotRead({ reason: "damaged", file });
  }

  return named(listed);
}
