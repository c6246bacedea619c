import type * as Zip from "@zip.js/zip.js/lib/zip-core-custom.js";
import { bytesIn, folderAt, type Entry } from "./entries";
import { CannotRead, tooLarge } from "./problem";
import { MAX_UNPACKED_BYTES, MAX_ZIP_BYTES } from "./limits";

/** Of Windows in China, in Taiwan, in Japan, in Korea, in Russia and in the West. */
export const CODE_PAGES = ["GBK", "Big5", "Shift_JIS", "EUC-KR", "IBM866", "CP437"] as const;

/** What a computer that saves text in this encoding writes names in. Undefined for Unicode. */
export const codePageOf = (encoding: string): string | undefined =>
  /^utf/i.test(encoding) ? undefined : encoding;

/** The library is large, and only a zip needs it. */
export const loadZipLibrary = (): Promise<typeof Zip> =>
  import("@zip.js/zip.js/lib/zip-core-custom.js");

/** The library's entry takes kilobytes, so it is kept only for a file that may be read. */
function entryOf(each: Zip.Entry, read: (file: Zip.FileEntry) => Entry["read"]): Entry {
  const { filename, uncompressedSize: size } = each;
  // Some Windows tools write backslashes.
  const parts = filename.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
  const path = parts.join("/") + (parts.length > 0 && /[/\\]$/.test(filename) ? "/" : "");
  const blank = { ...folderAt(path), size, modified: +each.lastModDate || 0 };
  const isUnwanted = parts.some((part) => part === ".git" || part === "__MACOSX");
  return each.directory || isUnwanted ? blank : { ...blank, read: read(each) };
}

/** Windows writes names in the computer's own code page, and the zip does not say which that was. */
const hasOldName = ({ filenameUTF8, extraFieldUnicodePath, rawFilename }: Zip.Entry): boolean =>
  !filenameUTF8 && !extraFieldUnicodePath?.valid && rawFilename.some((byte) => byte > 0x7f);

/**
 * What the zip lists, with paths from its root. Nothing is unpacked until it is read.
 * `filenameEncoding` is for the names that the zip does not mark as Unicode.
 */
export async function entriesIn(
  zip: Entry,
  maxEntries: number,
  filenameEncoding?: string,
): Promise<Entry[]> {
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
  const listed: Entry[] = [];
  let total = 0;
  try {
    const onprogress = (_done: number, all: number): undefined => void (total = all);
    for await (const each of new ZipReader(reader, options).getEntriesGenerator({
      onprogress,
      filenameEncoding,
    })) {
      const isNameUnsure = !filenameEncoding && hasOldName(each);
      if (Math.max(total, listed.push({ ...entryOf(each, read), isNameUnsure })) > maxEntries)
        throw new CannotRead({ reason: "too-many", file, limit: maxEntries });
    }
  } catch (error) {
    throw error instanceof CannotRead ? error : new CannotRead({ reason: "damaged", file });
  }
  return listed.filter(({ path }) => path !== "");
}
