import type { LibraryFunction } from "./invocation";

/** Each class, and the bit that glibc returns for it, which programs do print. */
const CLASSES: Readonly<Record<string, [RegExp, number]>> = {
  isupper: [/[A-Z]/, 0x100],
  islower: [/[a-z]/, 0x200],
  isalpha: [/[A-Za-z]/, 0x400],
  isdigit: [/\d/, 0x800],
  isxdigit: [/[\dA-Fa-f]/, 0x1000],
  isspace: [/\s/, 0x2000],
  isprint: [/[ -~]/, 0x4000],
  isgraph: [/[!-~]/, 0x8000],
  isblank: [/[ \t]/, 0x1],
  iscntrl: [/[^ -~]/, 0x2],
  ispunct: [/[!-/:-@[-`{-~]/, 0x4],
  isalnum: [/[\dA-Za-z]/, 0x8],
};

export const CLASS_BITS = Object.entries(CLASSES).map(([name, [, bit]]) => [name, bit] as const);

/** By ASCII code: the bits of the classes that it is in. */
export const CHARACTER_CLASSES = Uint16Array.from({ length: 128 }, (_, code) =>
  Object.values(CLASSES).reduce(
    (bits, [members, bit]) => bits | (members.test(String.fromCharCode(code)) ? bit : 0),
    0,
  ),
);

function classifier(bit: number): LibraryFunction {
  return (call) => (CHARACTER_CLASSES[call.int(0)] ?? 0) & bit;
}

export function lowerCase(code: number): number {
  return code >= 65 && code <= 90 ? code + 32 : code;
}

export const CTYPE: Record<string, LibraryFunction> = {
  ...Object.fromEntries(CLASS_BITS.map(([name, bit]) => [name, classifier(bit)])),
  tolower: (call) => lowerCase(call.int(0)),
  toupper: (call) => call.int(0) - (call.int(0) >= 97 && call.int(0) <= 122 ? 32 : 0),
};
