import { CHAR, INT, SIZE, UNSIGNED_INT } from "../arithmetic/integers";
import { pointerTo, VOID } from "../check/type-rules";
import type { CType, FunctionType } from "../program/types";

export interface LibraryFunction {
  readonly header: string;
  readonly type: FunctionType;
}

const MEMORY = pointerTo(VOID);
const CONST_MEMORY = pointerTo({ ...VOID, isConst: true });
const STRING = pointerTo(CHAR);
const CONST_STRING = pointerTo({ ...CHAR, isConst: true });

function declared(
  header: string,
  result: CType,
  parameters: CType[],
  isVariadic = false,
): LibraryFunction {
  return { header, type: { kind: "function", result, parameters, isVariadic } };
}

/** The functions that the machine implements. The headers' prototypes are written from this. */
export const LIBRARY: ReadonlyMap<string, LibraryFunction> = new Map(
  Object.entries({
    printf: declared("stdio.h", INT, [CONST_STRING], true),
    puts: declared("stdio.h", INT, [CONST_STRING]),
    putchar: declared("stdio.h", INT, [INT]),
    malloc: declared("stdlib.h", MEMORY, [SIZE]),
    calloc: declared("stdlib.h", MEMORY, [SIZE, SIZE]),
    realloc: declared("stdlib.h", MEMORY, [MEMORY, SIZE]),
    free: declared("stdlib.h", VOID, [MEMORY]),
    exit: declared("stdlib.h", VOID, [INT]),
    abort: declared("stdlib.h", VOID, []),
    abs: declared("stdlib.h", INT, [INT]),
    rand: declared("stdlib.h", INT, []),
    srand: declared("stdlib.h", VOID, [UNSIGNED_INT]),
    memcpy: declared("string.h", MEMORY, [MEMORY, CONST_MEMORY, SIZE]),
    memmove: declared("string.h", MEMORY, [MEMORY, CONST_MEMORY, SIZE]),
    memset: declared("string.h", MEMORY, [MEMORY, INT, SIZE]),
    memcmp: declared("string.h", INT, [CONST_MEMORY, CONST_MEMORY, SIZE]),
    strlen: declared("string.h", SIZE, [CONST_STRING]),
    strcmp: declared("string.h", INT, [CONST_STRING, CONST_STRING]),
    strcpy: declared("string.h", STRING, [STRING, CONST_STRING]),
    __assert_fail: declared("assert.h", VOID, [CONST_STRING]),
  }),
);

export function isAllocator(name: string): boolean {
  return name === "malloc" || name === "calloc" || name === "realloc";
}

export const LIBRARY_FUNCTIONS: readonly string[] = [...LIBRARY.keys()];
