// Shortcuts for library functions that take no pointer.
import { CURSOR, DEGREE, SEPARATION } from "../../library/random";
import { Register } from "../../memory/registers";
import type { Helper } from "../writer";
import { give } from "./pieces";

export const ABSOLUTE: Helper = {
  parameters: ["result", "value", "high"],
  write: () => `if(value<0)value=0-value|0;${give("value")}`,
};

/** As `nextRandom`. */
export const RANDOM: Helper = {
  parameters: ["result"],
  write: () => `
    var rear=registers[${CURSOR}];
    var front=((rear+${SEPARATION}|0)%${DEGREE}|0)+${Register.random}|0;
    registers[front]=registers[front]+registers[rear+${Register.random}];
    registers[${CURSOR}]=(rear+1|0)%${DEGREE};
    ${give("registers[front]>>>1", "0")}`,
};

/** For the functions of ctype.h that test a character. */
export const CLASSIFY: Helper = {
  parameters: ["result", "bit", "code", "high"],
  write: () => give("code>>>0<128?characterClasses[code]&bit:0", "0"),
};

/** Shifts the 26 letters that begin at `first`. */
export const CHANGE_CASE: Helper = {
  parameters: ["result", "first", "shift", "code", "high"],
  write: () => `if(code-first>>>0<26)code=code+shift|0;${give("code")}`,
};
