// Nearly every call in C++ has a local that is pointed to, so these two are generated code.
import { ENTRY_WORDS, Field, LAST_IDS, SLOT_COUNT } from "../memory/blocks";
import { Register } from "../memory/registers";
import { field, markField, opening } from "./block-table";
import type { Helper } from "./writer";

const TOP = `registers[${Register.topVariable}]`;

/** As `Blocks.pushVariable`, to which it leaves a slot that is new or spent. */
export const OPEN_VARIABLE: Helper = {
  parameters: ["start", "size", "origin"],
  write: () => `
    var slot=table[${TOP}*${ENTRY_WORDS}+${Field.above}];
    var entry=slot*${ENTRY_WORDS};
    var id=${field(Field.id)}^-1;
    if(id>>>0>=${LAST_IDS})return openVariable(start,size,origin);
    ${TOP}=slot;
    id=id+${SLOT_COUNT}|0;
    ${opening("id", "origin")}
    ${markField(Field.id)}${markField(Field.origin)}
    return id;`,
};

/** As `Blocks.popVariables`, for at least one. */
export const CLOSE_VARIABLES: Helper = {
  parameters: ["count"],
  write: () => `
    for(;;){
      var entry=${TOP}*${ENTRY_WORDS};
      ${field(Field.id)}=${field(Field.id)}^-1;
      ${markField(Field.id)}
      ${TOP}=${field(Field.below)};
      count=count-1|0;
      if(count===0)return 0;
    }`,
};
