// The platform decodes these encodings but cannot encode them, so a library does both.
import { labelToName, TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { UTF_8, type Codec } from "./codec";

type Encoder = (text: string) => Uint8Array;

const MULTI_BYTE = new Set(["GBK", "gb18030", "Big5", "EUC-JP", "Shift_JIS", "EUC-KR"]);

/** gcc cannot read these as they are. `-finput-charset` turns them into UTF-8. */
const CONVERTED = new Set(["UTF-16LE", "UTF-16BE", "ISO-2022-JP"]);

const QUESTION_MARK = UTF_8.encode("?");

export function legacyCodec(label: string): Codec {
  const name = labelToName(label);
  if (name === null) throw new RangeError(`${label} is not an encoding`);
  if (name === UTF_8.name || CONVERTED.has(name)) return UTF_8;
  const bytesOf = characterEncoder(name);
  return {
    name,
    encode(text) {
      const bytes: number[] = [];
      for (const character of text) bytes.push(...(bytesOf(character) ?? QUESTION_MARK));
      return Uint8Array.from(bytes);
    },
    lackedIn: (text) => [...text].find((character) => bytesOf(character) === null),
    decode: (bytes) => new TextDecoder(name).decode(bytes),
    transcoder() {
      const decoder = new TextDecoder(name);
      return (piece) => UTF_8.encode(decoder.decode(piece, { stream: true }));
    },
  };
}

/** Gives null for a character that the encoding lacks. */
function characterEncoder(name: string): (character: string) => Uint8Array | null {
  const create = MULTI_BYTE.has(name) ? createMultibyteEncoder : createSinglebyteEncoder;
  // A file that is read as GBK may hold the four-byte characters of its successor.
  const encoders = (name === "GBK" ? ["gbk", "gb18030"] : [name.toLowerCase()]).map(
    (each): Encoder => create(each),
  );
  const known = new Map<string, Uint8Array | null>();
  return (character) => {
    if (!known.has(character)) known.set(character, firstEncoding(character, encoders));
    return known.get(character) ?? null;
  };
}

function firstEncoding(character: string, encoders: readonly Encoder[]): Uint8Array | null {
  for (const encode of encoders) {
    try {
      return encode(character);
    } catch {
      // The library has no other way to say that it lacks a character.
    }
  }
  return null;
}
