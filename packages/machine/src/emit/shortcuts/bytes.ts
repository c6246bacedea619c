// Shortcuts for library/string.ts, and for the marks that containers leave.
import { Bound } from "../../listeners";
import { Field } from "../../memory/blocks";
import { Mark } from "../../memory/marks";
import { Register } from "../../memory/registers";
import { BYTES_PER_WORK_BITS, COMPARED_BITS, SCANNED_BITS, Work } from "../../memory/work";
import { isVacant } from "../addresses";
import { field, slotOf } from "../block-table";
import type { Helper, Writer } from "../writer";
import { advance, findEntry, give, GIVE_UP, markPages, MOST_BYTES } from "./pieces";
import { repeat, spend, UNLESS_SHORT, UNLESS_WORK_IS_LEFT, unlessWithin } from "./pieces";
import { COPYING, IS_OVERTAKING, STAMPING } from "./ranges";

const scanning = (bytes: string): string => `${Work.access}+(${bytes}>>${SCANNED_BITS})`;

export const COPY: Helper = {
  parameters: ["result", "to", "toBlock", "from", "fromBlock", "size", "high"],
  write: (w) => `
    ${UNLESS_SHORT}
    if(size!==0){
      ${unlessWithin(w, "from")}
      ${unlessWithin(w, "to", Field.writableEnd)}
      if(${isVacant("from")}||${isVacant("to")})${GIVE_UP}
      if(suspects[${slotOf(w, "toBlock")}]||${IS_OVERTAKING})${GIVE_UP}
      ${spend(`${Work.access}+(size>>${BYTES_PER_WORK_BITS})`)}
      ${COPYING}
      ${STAMPING}
      if(watchBounds[${Bound.any}])wrote(to,size);
    }
    ${give("to", "toBlock")}`,
};

/** Leaves in `i` how many of `size` bytes were compared, and in `order` how the last two differ. */
const COMPARING = `
  var i=0;var order=0;
  ${repeat("comparing", "i<size&&order===0", `order=u8[left+i]-u8[right+i]|0;${advance("i")}`)}`;

export const COMPARE: Helper = {
  parameters: ["result", "left", "leftBlock", "right", "rightBlock", "size", "high"],
  write: (w) => `
    ${UNLESS_SHORT}
    if(size!==0){${unlessWithin(w, "left")}${unlessWithin(w, "right")}}
    var at=0;
    ${repeat("checking", "at<size", `if(shadow8[left+at]|shadow8[right+at])${GIVE_UP}${advance("at")}`)}
    ${COMPARING}
    ${spend(`2*(${scanning("size")})+(i>>${COMPARED_BITS})`)}
    ${give("order")}`,
};

/** The size of a short and sound string, with its terminator. 0 for any other. */
const SIZE_OF_TEXT: Helper = {
  parameters: ["text", "block"],
  write: (w) => `
    ${findEntry(w, "block")}
    var end=${field(Field.end)};
    if(text<${field(Field.start)}||text>=end)${GIVE_UP}
    if(end>text+${MOST_BYTES})end=text+${MOST_BYTES}|0;
    var at=text;
    ${repeat("seeking", "at<end&&shadow8[at]===0", `${advance("at")}if(u8[at-1]===0)return at-text|0;`)}
    ${GIVE_UP}`,
};

export const LENGTH: Helper = {
  parameters: ["result", "text", "block"],
  write: (w) => `
    ${UNLESS_WORK_IS_LEFT}
    var size=${w.callOf(SIZE_OF_TEXT, "text", "block")};
    if(size===0)${GIVE_UP}
    ${spend(scanning("size"))}
    ${give("size-1", "0")}`,
};

export const COMPARE_TEXTS: Helper = {
  parameters: ["result", "left", "leftBlock", "right", "rightBlock"],
  write: (w) => `
    ${UNLESS_WORK_IS_LEFT}
    var leftSize=${w.callOf(SIZE_OF_TEXT, "left", "leftBlock")};
    var rightSize=${w.callOf(SIZE_OF_TEXT, "right", "rightBlock")};
    if(leftSize===0||rightSize===0)${GIVE_UP}
    var size=(leftSize>rightSize?leftSize:rightSize)-1|0;
    ${COMPARING}
    ${spend(`${scanning("leftSize")}+${scanning("rightSize")}+(i>>${COMPARED_BITS})`)}
    ${give("order")}`,
};

/** `memchr`. It gives up unless it finds the byte, or the end of the range, among the first few. */
export const FIND_BYTE: Helper = {
  parameters: ["result", "text", "textBlock", "wanted", "wantedHigh", "size", "high"],
  write: (w) => `
    if(high!==0||size<=0)${GIVE_UP}
    ${UNLESS_WORK_IS_LEFT}
    ${unlessWithin(w, "text")}
    var i=0;
    ${repeat(
      "seeking",
      "i<size",
      `if(shadow8[text+i]||i===${MOST_BYTES})${GIVE_UP}
      ${advance("i")}
      if(u8[text+i-1]===(wanted&255)){${spend(scanning("i"))}${give("text+i-1", "textBlock")}}`,
    )}
    ${spend(scanning("size"))}
    ${give("0", "0")}`,
};

/** As `Memory.mark`, for a short range. A container that was overwritten may give any `start`. */
const MARK: Helper = {
  parameters: ["start", "size", "mark"],
  write: (w) => `
    if(size>>>0>${MOST_BYTES}||start<=0||start>${w.target.state.memory.data.bytes}-size)${GIVE_UP}
    ${markPages("start", "size-1")}
    ${repeat("marking", "size>0", `${advance("size", -1)}shadow8[start+size]=mark;`)}
    return 1;`,
};

/** The JavaScript that calls one of the `MARKING_FUNCTIONS`, after a shortcut if it has one. */
export function marking(w: Writer, name: string, start: string, size: string): string {
  const plain = `${name}(${start},${size});`;
  if (name === "__fence") return plain;
  if (name !== "__vacate") {
    const mark = name === "__occupy" ? Mark.unset : Mark.ended;
    return `if(!${w.callOf(MARK, start, size, mark)})${plain}`;
  }
  // A call gets its mark when it first removes something.
  const via = `registers[${Register.via}]`;
  const mark = `removalMarks[${via}]`;
  return `if(!(${via}&&${mark}&&${w.callOf(MARK, start, size, mark)}))${plain}`;
}
