// Generated code for the table of `Blocks`.
import { ENTRY_WORDS, Field } from "../memory/blocks";
import { PAGE_BITS } from "../memory/pages";
import type { Writer } from "./writer";

/** Any id leads to a slot of the table: see `Blocks.slotMask`. */
export const slotOf = (w: Writer, block: string): string =>
  `${block}&${w.target.state.blocks.slotMask}`;

/** The index of the first word of the block's entry. */
export const entryOf = (w: Writer, block: string): string => `(${slotOf(w, block)})*${ENTRY_WORDS}`;

/** In a helper, the entry is the variable `entry`. */
export const field = (which: number, entry: string = "entry"): string => `table[${entry}+${which}]`;

export const markField = (which: number): string =>
  `tableDirty[entry+${which}>>${PAGE_BITS - 2}]=1;`;

/** Fills in `entry` as `Blocks.open` does, for `size` bytes at `start`. It marks no page. */
export const opening = (id: string, origin: string): string => `
  ${field(Field.id)}=${id};
  ${field(Field.start)}=start;
  ${field(Field.end)}=start+size;
  ${field(Field.writableEnd)}=start+size;
  ${field(Field.origin)}=${origin};`;
