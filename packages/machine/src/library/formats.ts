import type { ByteString } from "../io/bytes";

/** A program has few formats, unless it builds them as it runs. */
const MOST_REMEMBERED = 256;
const LONGEST_REMEMBERED = 1024;

/** Gives all the matches of `pattern` in a format, and remembers them for the next call. */
export function formatParser(pattern: RegExp): (format: ByteString) => readonly RegExpExecArray[] {
  const known = new Map<ByteString, RegExpExecArray[]>();
  return (format) => {
    let matches = known.get(format);
    if (matches) return matches;
    matches = [...format.matchAll(pattern)];
    if (known.size === MOST_REMEMBERED) known.clear();
    if (format.length <= LONGEST_REMEMBERED) known.set(format, matches);
    return matches;
  };
}
