import { createHash } from "node:crypto";
import { Register } from "@mazestep/machine";
import type { Reader } from "../values/reader";

/** These say how the machine was driven, or are kept per interval. */
const BOOKKEEPING = [Register.stop, Register.leastDepth, Register.greatestDepth];

/** Memory is enlarged on demand, so its length must not count. */
function digest(words: Int32Array) {
  let length = words.length;
  while (length > 0 && words[length - 1] === 0) length--;
  return createHash("md5").update(words.subarray(0, length)).digest("hex");
}

/** Everything that the machine holds where it stands. */
export function stateOf({ state: { memory } }: Reader) {
  const registers = [...memory.registers];
  for (const index of BOOKKEEPING) registers[index] = 0;
  return {
    registers,
    data: digest(memory.words),
    shadow: digest(memory.shadowWords),
    stamps: digest(memory.stamps),
    blocks: digest(memory.tableWords),
  };
}
