// What `Memory` does to a range of bytes, for the short ones of structs and local arrays.
import { Register } from "../../memory/registers";
import type { Helper } from "../writer";
import { advance, markPages, repeat } from "./pieces";

/** Does `word` to each whole word of `size` bytes if `addresses` allows that, and `byte` to the rest. */
const overRange = (addresses: string, word: string, byte: string): string => `
  var i=0;
  if(((${addresses})&3)===0)${repeat("words", "i+4<=size", word + advance("i", 4))}
  ${repeat("bytes", "i<size", byte + advance("i"))}`;

export const IS_OVERTAKING = "from<to&&to<from+size";

/** Right unless `IS_OVERTAKING`. */
export const COPYING = `
  ${overRange(
    "to|from",
    "i32[to+i>>2]=i32[from+i>>2];shadow32[to+i>>2]=shadow32[from+i>>2];",
    "u8[to+i]=u8[from+i];shadow8[to+i]=shadow8[from+i];",
  )}
  ${markPages("to", "size-1")}`;

/** Writes zeroes, with this word as their shadow. It marks no page. */
export const zeroing = (start: string, shadow: string | number): string =>
  overRange(
    start,
    `i32[${start}+i>>2]=0;shadow32[${start}+i>>2]=${shadow};`,
    `u8[${start}+i]=0;shadow8[${start}+i]=${shadow};`,
  );

export const STAMPING = `
  var word=to>>2;
  ${repeat("stamping", "word<<2<to+size", `stamps[word]=registers[${Register.step}];${advance("word")}`)}`;

export const COPY_RANGE: Helper = {
  parameters: ["to", "from", "size"],
  write: () => `if(${IS_OVERTAKING})copy(to,from,size);else{${COPYING}}return 0;`,
};

export const CLEAR_RANGE: Helper = {
  parameters: ["to", "size", "isInitialised"],
  write: () =>
    `var shadow=isInitialised?0:-1;${zeroing("to", "shadow")}${markPages("to", "size-1")}return 0;`,
};

export const STAMP_RANGE: Helper = {
  parameters: ["to", "size"],
  write: () => `${STAMPING}return 0;`,
};
