import { declarationText } from "../program/type-name";
import { isAllocator, LIBRARY } from "./library";

function prototypes(include: (name: string, header: string) => boolean): string {
  return [...LIBRARY]
    .filter(([name, { header }]) => include(name, header))
    .map(([name, { type }]) => `${declarationText(type, name)};`)
    .join("\n");
}

function prototypesOf(wanted: string): string {
  return prototypes((_, header) => header === wanted);
}

const SIZE_AND_NULL = `
typedef unsigned long size_t;
#undef NULL
#define NULL ((void *)0)`;

const STDIO = `${SIZE_AND_NULL}
#define EOF (-1)
${prototypesOf("stdio.h")}`;

const STDLIB = `${SIZE_AND_NULL}
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
${prototypesOf("stdlib.h")}`;

const STRING = `${SIZE_AND_NULL}
${prototypesOf("string.h")}`;

const MALLOC = `${SIZE_AND_NULL}
${prototypes((name) => isAllocator(name) || name === "free")}`;

const ASSERT = `
#undef assert
#ifdef NDEBUG
#define assert(e) ((void)0)
#else
#define assert(e) ((e) ? (void)0 : __assert_fail(#e))
#endif
${prototypesOf("assert.h")}`;

const STDBOOL = `
#define bool _Bool
#define true 1
#define false 0
#define __bool_true_false_are_defined 1`;

const STDDEF = `${SIZE_AND_NULL}
typedef long ptrdiff_t;
#define offsetof(type, member) ((size_t)&((type *)0)->member)`;

const STDINT = `
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
typedef unsigned long uint64_t;
typedef long intptr_t;
typedef unsigned long uintptr_t;
typedef long intmax_t;
typedef unsigned long uintmax_t;
#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-2147483647 - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295U
#define INT64_MIN (-9223372036854775807L - 1)
#define INT64_MAX 9223372036854775807L
#define UINT64_MAX 18446744073709551615UL
#define INTPTR_MIN INT64_MIN
#define INTPTR_MAX INT64_MAX
#define UINTPTR_MAX UINT64_MAX
#define INTMAX_MIN INT64_MIN
#define INTMAX_MAX INT64_MAX
#define UINTMAX_MAX UINT64_MAX
#define PTRDIFF_MIN INT64_MIN
#define PTRDIFF_MAX INT64_MAX
#define SIZE_MAX UINT64_MAX
#define INT32_C(value) value
#define UINT32_C(value) value##U
#define INT64_C(value) value##L
#define UINT64_C(value) value##UL`;

const LIMITS = `
#define CHAR_BIT 8
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295U
#define LONG_MIN (-9223372036854775807L - 1)
#define LONG_MAX 9223372036854775807L
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL`;

/** The built-in headers. Only `assert.h` is read again each time that it is included. */
export const HEADERS: ReadonlyMap<string, string> = new Map([
  ...Object.entries({
    "stdio.h": STDIO,
    "stdlib.h": STDLIB,
    "string.h": STRING,
    "stdbool.h": STDBOOL,
    "stddef.h": STDDEF,
    "stdint.h": STDINT,
    "limits.h": LIMITS,
    "malloc.h": MALLOC,
    "memory.h": "\n#include <string.h>",
  }).map(([name, text]): [string, string] => [name, `#pragma once${text}`]),
  ["assert.h", ASSERT],
]);

/** What every translation unit starts with. */
export const PREDEFINED = `
#define __STDC__ 1
#define __STDC_HOSTED__ 1
#define __STDC_VERSION__ 201710L
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __LP64__ 1`;

const DEFINED_NAME = /^#define (\w+)|^typedef .* (\w+);$/gm;

/** The first header that defines each macro and type. */
export const HEADER_OF_NAME: ReadonlyMap<string, string> = new Map(
  [...HEADERS]
    .reverse()
    .flatMap(([header, text]) =>
      [...text.matchAll(DEFINED_NAME)].map(([, macro, type]) => [macro ?? type, header]),
    ),
);
