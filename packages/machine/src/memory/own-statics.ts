import type { Codec, CType, Static } from "@mazestep/compiler";
import { MAX_FILES } from "../limits";

/** Words per entry in the tables of files and of streams. */
export const FILE_WORDS = 4;
export const STREAM_WORDS = 5;

/** The strings that the library returns lie in slots of this size. Errors take all the later ones. */
export const TEXT_BYTES = 64;
export const TextSlot = { time: 0, locale: 1, errors: 2, count: 40 } as const;

const CHAR: CType = { kind: "integer", name: "char", size: 1, signed: true };

function bytes(length: number): Static {
  return {
    storage: "static",
    name: null,
    type: { kind: "array", element: CHAR, length },
    at: { file: "", line: 1, column: 1, endLine: 1, endColumn: 1 },
    owner: null,
    isReadOnly: false,
    bytes: new Uint8Array(),
    pointers: [],
  };
}

const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = new RegExp(`(?:${QUOTED.source}|\\S)+`, "g");

/** `argv`, and then the strings that it leads to. */
export function argumentStatics(args: string, codec: Codec): Static[] {
  const given = (args.match(WORD) ?? []).map((word) => word.replace(QUOTED, "$1$2"));
  const words = ["./program", ...given].map((word) => codec.encode(word));
  const strings = words.map((word) => ({ ...bytes(word.length + 1), bytes: word }));
  const pointers = strings.map((target, i) => ({ offset: 8 * i, target, targetOffset: 0 }));
  const element: CType = { kind: "pointer", target: CHAR };
  const type: CType = { kind: "array", element, length: words.length + 1 };
  return [{ ...bytes(0), type, pointers }, ...strings];
}

/** What the library keeps in the program's memory, so that it rewinds and can be pointed to. */
export const OWN_STATICS = {
  errno: bytes(4),
  /** Where `strtok` goes on. */
  token: bytes(8),
  /** What `localtime` returns. */
  calendar: bytes(56),
  /** What `ctime`, `setlocale` and `strerror` return. */
  texts: bytes(TextSlot.count * TEXT_BYTES),
  files: bytes(4 * FILE_WORDS * MAX_FILES),
  streams: bytes(4 * STREAM_WORDS * MAX_FILES),
} as const;
