// Shortcuts for library/allocation.ts, with the parts of `Heap` and `Blocks` that it calls.
import { HEAP_BYTES } from "../../limits";
import { ENTRY_WORDS, Field, LAST_IDS, Queue, RUN } from "../../memory/blocks";
import { SLOT_COUNT, SLOT_MASK, SLOTS_PER_KIND } from "../../memory/blocks";
import { QUARANTINE_BYTES } from "../../memory/heap";
import { LOW_HEAP_BYTES } from "../../memory/layout";
import { Mark, wordOf } from "../../memory/marks";
import { Register } from "../../memory/registers";
import { BYTES_PER_WORK_BITS, Work } from "../../memory/work";
import { field, markField, opening } from "../block-table";
import type { Helper, Writer } from "../writer";
import { advance, findEntry, give, GIVE_UP, markPages } from "./pieces";
import { repeat, spend, UNLESS_SHORT } from "./pieces";
import { zeroing } from "./ranges";

const STEP = `registers[${Register.step}]`;
const [FIRST, LAST, WAITING] = [Queue.first, Queue.last, Queue.length].map(
  (part) => `registers[queue+${part}]`,
);

const MARK_ENTRY = markField(0) + markField(ENTRY_WORDS - 1);

/** Sets `capacity` and `queue` for a block of `size` bytes. */
const FIND_CLASS = `
  var capacity=16;var queue=${Register.freeQueues};
  ${repeat(
    "classes",
    "capacity<size",
    `capacity=capacity===16?32:capacity&capacity-1?(capacity/3|0)<<2:capacity+(capacity>>1)|0;
    ${advance("queue", 3)}`,
  )}`;

/** Sets `slot` and `start` to ones that have never been used. */
function takeFresh({ target: { state } }: Writer): string {
  const { layout, memory, blocks } = state;
  const [taken, low, high] = [Register.heapSlots, Register.lowHeapUsed, Register.highHeapUsed].map(
    (register) => `registers[${register}]`,
  );
  const highRoom = Math.min(HEAP_BYTES, memory.data.bytes - layout.highHeapStart);
  return `
    slot=${taken}+(${taken}&${-RUN})+${RUN}|0;
    if(${taken}===${SLOTS_PER_KIND}||slot>${blocks.slotMask})${GIVE_UP}
    if(${low}+capacity<=${LOW_HEAP_BYTES}){
      start=${layout.lowHeapStart}+${low}|0;${advance(low, "capacity")}
    }else{
      if(${high}+capacity>${highRoom})${GIVE_UP}
      start=${layout.highHeapStart}+${high}|0;${advance(high, "capacity")}
    }
    ${advance(taken)}`;
}

/** Sets them to those of the block that was freed longest ago. */
const TAKE_FREED = `
  slot=${FIRST};
  var entry=slot*${ENTRY_WORDS};
  if((${field(Field.id)}^-1)>=${LAST_IDS})${GIVE_UP}
  start=${field(Field.start)};
  ${FIRST}=${field(Field.nextFree)};
  ${advance(WAITING, -1)}`;

const FILL_UNSET = zeroing("start", wordOf(Mark.unset)) + markPages("start", "capacity-1");

/** `via` is as `hiddenVia` gives it. */
export const ALLOCATE: Helper = {
  parameters: ["result", "call", "via", "isForUser", "size", "high"],
  write: (w) => `
    ${UNLESS_SHORT}
    ${FIND_CLASS}
    var slot=0;var start=0;
    if((${WAITING}-1)*capacity<${QUARANTINE_BYTES}){${takeFresh(w)}}else{${TAKE_FREED}}
    ${spend(`${Work.allocation}+(size>>${BYTES_PER_WORK_BITS})`)}
    var entry=slot*${ENTRY_WORDS};
    var block=${field(Field.id)}===0?slot:(${field(Field.id)}^-1)+${SLOT_COUNT}&0x7fffffff;
    ${opening("block", "call^-1")}
    ${field(Field.born)}=${STEP};
    ${field(Field.allocatedVia)}=via;
    ${field(Field.serial)}=0;
    if(via===0||isForUser){
      ${advance(`registers[${Register.allocations}]`)}
      ${field(Field.serial)}=registers[${Register.allocations}];
    }
    ${MARK_ENTRY}
    registers[${Register.refusedCall}]=0;
    ${FILL_UNSET}
    ${give("start", "block")}`,
};

export const RELEASE: Helper = {
  parameters: ["result", "call", "via", "start", "block"],
  write: (w) => `
    if(start|block){
      ${findEntry(w, "block")}
      var slot=block&${SLOT_MASK};
      if(${field(Field.origin)}>=0||start!==${field(Field.start)}||followed[slot])${GIVE_UP}
      if(families[${field(Field.origin)}^-1]!==families[call])${GIVE_UP}
      ${field(Field.id)}=block^-1;
      ${field(Field.died)}=${STEP};
      ${field(Field.freedBy)}=call;
      ${field(Field.freedVia)}=via;
      ${field(Field.movedTo)}=0;
      ${MARK_ENTRY}
      var size=${field(Field.end)}-start|0;
      ${FIND_CLASS}
      if(${WAITING}===0)${FIRST}=slot;
      else{entry=${LAST}*${ENTRY_WORDS};${field(Field.nextFree)}=slot;${MARK_ENTRY}}
      ${LAST}=slot;
      ${advance(WAITING)}
    }
    ${give("0", "0")}`,
};
