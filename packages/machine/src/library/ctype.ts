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

function classifier([members, bit]: [RegExp, number]): LibraryFunction {
  const results = Uint16Array.from({ length: 128 }, (_, code) =>
    members.test(String.fromCharCode(code)) ? bit : 0,
  );
  return (call) => results[call.int(0)] ?? 0;
}

export function lowerCase(code: number): number {
  return code >= 65 && code <= 90 ? code + 32 : code;
}

export const CTYPE: Record<string, LibraryFunction> = {
  ...Object.fromEntries(Object.entries(CLASSES).map(([name, each]) => [name, classifier(each)])),
  tolower: (call) => lowerCase(call.int(0)),
  toupper: (call) => call.int(0) - (call.int(0) >= 97 && call.int(0) <= 122 ? 32 : 0),
};
