import { strFromU8, strToU8, Unzlib, zlibSync } from "fflate";
import { DAMAGED, MAX_BYTES, readFile, type Refusal } from "./file";
import { stringify } from "./maze";
import { VERSION, type Snapshot } from "./schema";

/** Deflate expands at most a thousandfold, so a slice cannot pass the limit by much. */
const SLICE_BYTES = 1024;
const CHECKSUM_BYTES = 4;

/** The version, a dot, and then the file's JSON, as zlib, in URL-safe base64. */
export function writeLink(stored: Snapshot): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(stringify(stored))), true));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function readLink(link: string): Snapshot | Refusal {
  // Mail breaks a long link into lines, and may leave a full stop at its end.
  const [, version, body] = /^(\d+)\.([\w-]*)/.exec(link.replace(/\s/g, "")) ?? [];
  if (version === undefined) return DAMAGED;
  if (Number(version) > VERSION) return { refusal: "newer" };
  try {
    const packed = strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = inflate(packed);
    if (json === null) return { refusal: "too-large" };
    // fflate writes zlib's checksum but never checks one.
    const isIntact = checksumIn(packed) === checksumIn(zlibSync(json, { level: 0 }));
    const read = isIntact ? readFile(strFromU8(json)) : DAMAGED;
    // A user cannot mend a link, so the place of the damage is of no use.
    return "refusal" in read && read.refusal !== "newer" ? DAMAGED : read;
  } catch {
    return DAMAGED;
  }
}

const checksumIn = (zlib: Uint8Array): string => zlib.subarray(-CHECKSUM_BYTES).join();

/** Gives up and returns null as soon as the output passes `MAX_BYTES`. */
function inflate(packed: Uint8Array): Uint8Array | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Unzlib((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < packed.length;) {
    const isLast = at + SLICE_BYTES + CHECKSUM_BYTES >= packed.length;
    const end = isLast ? packed.length : at + SLICE_BYTES;
    inflater.push(packed.subarray(at, end), isLast);
    if (size > MAX_BYTES) return null;
    at = end;
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
