import type { Static } from "@mazestep/compiler";
import { MAX_FILES } from "../limits";

/** Words per entry in the tables of files and of streams. */
export const FILE_WORDS = 4;
export const STREAM_WORDS = 5;

/** The strings that the library returns lie in slots of this size. Errors take all the later ones. */
export const TEXT_BYTES = 64;
export const TextSlot = { time: 0, locale: 1, errors: 2, count: 40 } as const;

function bytes(length: number): Static {
  return {
    storage: "static",
    name: null,
    type: {
      kind: "array",
      element: { kind: "integer", name: "char", size: 1, signed: true },
      length,
    },
    at: { file: "", line: 1, column: 1, endLine: 1, endColumn: 1 },
    owner: null,
    isReadOnly: false,
    bytes: new Uint8Array(),
    pointers: [],
  };
}

/** What the library keeps in the program's memory, so that it rewinds and can be pointed to. */
export const OWN_STATICS = {
  /** Two pointers, and the empty name that the first leads to. */
  argv: bytes(17),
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
