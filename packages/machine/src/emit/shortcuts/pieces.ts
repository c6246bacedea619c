// Pieces of generated code that several shortcuts are made of.
import { Field } from "../../memory/blocks";
import { PAGE_BITS } from "../../memory/pages";
import { entryOf, field } from "../block-table";
import type { Writer } from "../writer";

/** A longer range gains nothing by a shortcut. It lies in at most two pages. */
export const MOST_BYTES = 256;

/** No shortcut spends more work than this. */
const MOST_WORK = 256;

export const GIVE_UP = "return 0;";

/** Only the library function can stop the run for its work. */
export const UNLESS_WORK_IS_LEFT = `if(work[0]+${MOST_WORK}>workAlarm[0])${GIVE_UP}`;

export const spend = (work: string): string => `work[0]=work[0]+(${work});`;

/** Gives up unless `size` and `high` are the halves of a small number. */
export const UNLESS_SHORT = `if(high!==0||size>>>0>${MOST_BYTES})${GIVE_UP}${UNLESS_WORK_IS_LEFT}`;

export function repeat(label: string, test: string, body: string): string {
  return `${label}:{for(;;){if(!(${test}))break ${label};${body}}}`;
}

export const advance = (name: string, by: number | string = 1): string =>
  `${name}=${name}+${by}|0;`;

/** `last` is the offset of the range's last byte. */
export function markPages(address: string, last: string): string {
  return `dirty[${address}>>${PAGE_BITS}]=1;dirty[${address}+${last}>>${PAGE_BITS}]=1;`;
}

/** Ends a shortcut, with this result at the address `result`. */
export function give(low: string, high: string = `${low}>>31`): string {
  return `
    i32[result>>2]=${low};i32[(result>>2)+1]=${high};
    shadow32[result>>2]=0;shadow32[(result>>2)+1]=0;
    dirty[result>>${PAGE_BITS}]=1;
    return 1;`;
}

/** Sets `entry` to the block's place in the table, and gives up unless it is alive. */
export function findEntry(w: Writer, block: string): string {
  return `
    var entry=${entryOf(w, block)};
    if(${block}<=0||${field(Field.id)}!==${block})${GIVE_UP}`;
}

/** Gives up unless `size` bytes lie at the pointer `name`, before the field `end` of its block. */
export function unlessWithin(w: Writer, name: string, end: number = Field.end): string {
  return `
    ${findEntry(w, `${name}Block`)}
    if(${name}<${field(Field.start)}||${name}>${field(end)}-size)${GIVE_UP}`;
}
