import { CLASSIFIERS, FLOAT, INTTYPES, LIMITS, MATH, STDINT } from "./numeric";
import { SYS_TIME, SYS_TYPES, TERMIOS, UNISTD, WINDOWS } from "./platforms";
import { ALLOCATORS, PROTOTYPES, CLRSCR, ITOA } from "./prototypes";

const SIZE_AND_NULL = `
typedef unsigned long size_t;
#undef NULL
#ifdef __cplusplus
#define NULL __null
#else
#define NULL ((void *)0)
#endif`;

/** A `FILE *` is a number that the machine knows: see its `Streams`. */
const STDIO = `${SIZE_AND_NULL}
typedef struct _IO_FILE FILE;
typedef long ssize_t;
typedef int errno_t;
#define stdin ((FILE *)1)
#define stdout ((FILE *)2)
#define stderr ((FILE *)3)
#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2`;

const STDLIB = `${SIZE_AND_NULL}
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
int atexit(void (*)(void));
div_t div(int, int);
ldiv_t ldiv(long, long);
lldiv_t lldiv(long long, long long);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
#ifdef __cplusplus
${ITOA}
#endif`;

const TIME = `${SIZE_AND_NULL}
typedef long time_t;
typedef long clock_t;
#define CLOCKS_PER_SEC 1000000L
#define CLK_TCK CLOCKS_PER_SEC
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
struct timespec { time_t tv_sec; long tv_nsec; };
struct tm {
  int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
  long tm_gmtoff;
  const char *tm_zone;
};`;

const ASSERT = `
#undef assert
#ifdef NDEBUG
#define assert(e) ((void)0)
#else
#define assert(e) ((e) ? (void)0 : __assert_fail(#e))
#endif
#ifndef __cplusplus
#define static_assert _Static_assert
#endif`;

const STDBOOL = `
#ifndef __cplusplus
#define bool _Bool
#define true 1
#define false 0
#endif
#define __bool_true_false_are_defined 1`;

const STDDEF = `${SIZE_AND_NULL}
typedef long ptrdiff_t;
#define offsetof(type, member) ((size_t)&((type *)0)->member)`;

/** In a variadic function, `__va_slots` points to its further arguments, in slots of 8 bytes. */
const STDARG = `
typedef char *va_list;
#define __va_size(type) ((sizeof(type) + 7) / 8 * 8)
#define va_start(list, last) ((void)((list) = __va_slots))
#define va_arg(list, type) (*(type *)(((list) += __va_size(type)) - __va_size(type)))
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)0)`;

const ERRNO = `
typedef int errno_t;
#define errno (*__errno_location())
#define EPERM 1
#define ENOENT 2
#define ESRCH 3
#define EINTR 4
#define EIO 5
#define E2BIG 7
#define EBADF 9
#define EAGAIN 11
#define ENOMEM 12
#define EACCES 13
#define EFAULT 14
#define EBUSY 16
#define EEXIST 17
#define ENOTDIR 20
#define EISDIR 21
#define EINVAL 22
#define EMFILE 24
#define EFBIG 27
#define ENOSPC 28
#define EROFS 30
#define EPIPE 32
#define EDOM 33
#define ERANGE 34`;

const LOCALE = `
#define LC_CTYPE 0
#define LC_ALL 6`;

const ISO646 = `
#ifndef __cplusplus
#define and &&
#define or ||
#define not !
#define not_eq !=
#define xor ^
#define bitand &
#define bitor |
#define compl ~
#define and_eq &=
#define or_eq |=
#define xor_eq ^=
#endif`;

/** Old and Windows compilers have these in `math.h`, and textbook code passes them to `exit`. */
export const OLD_MATH = "__old_math.h";

/** What each header has besides its `PROTOTYPES`. A name belongs to the first that defines it. */
const DEFINITIONS: Readonly<Record<string, string>> = {
  "stdio.h": STDIO,
  "stdlib.h": STDLIB,
  "string.h": `${SIZE_AND_NULL}\ntypedef int errno_t;`,
  "ctype.h": "",
  "math.h": MATH,
  "time.h": TIME,
  "assert.h": ASSERT,
  "errno.h": ERRNO,
  "locale.h": LOCALE,
  "stdarg.h": STDARG,
  "stdbool.h": STDBOOL,
  "stddef.h": STDDEF,
  "stdint.h": STDINT,
  "inttypes.h": INTTYPES,
  "limits.h": LIMITS,
  "float.h": FLOAT,
  "iso646.h": ISO646,
  "malloc.h": SIZE_AND_NULL + ALLOCATORS,
  "memory.h": "\n#include <string.h>",
  "strings.h": "\n#include <string.h>",
  "process.h": "\n#include <stdlib.h>",
  "io.h": "",
  "conio.h": `\n#ifdef __cplusplus\n${CLRSCR}\n#endif`,
  "windows.h": WINDOWS,
  "unistd.h": UNISTD,
  "termios.h": TERMIOS,
  "sys/time.h": SYS_TIME,
  "sys/types.h": SIZE_AND_NULL + SYS_TYPES,
  [OLD_MATH]: "\n#define OVERFLOW 3\n#define UNDERFLOW 4",
  "__machine.h": SIZE_AND_NULL,
};

/** The built-in headers. Only `assert.h` is read again each time that it is included. */
export const HEADERS: ReadonlyMap<string, string> = new Map(
  Object.entries(DEFINITIONS).map(([name, text]) => [
    name,
    (name === "assert.h" ? "" : "#pragma once") +
      text +
      (PROTOTYPES[name] ?? "") +
      (name === "math.h" ? CLASSIFIERS : ""),
  ]),
);

/** What every translation unit starts with. The date is fixed, so that a run can be repeated. */
export const PREDEFINED = `
#define __STDC__ 1
#define __STDC_HOSTED__ 1
#define __STDC_VERSION__ 201710L
#define __DATE__ "Jan  1 1970"
#define __TIME__ "00:00:00"
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __LP64__ 1`;

const DEFINED_NAME = /^#define (\w+)|^typedef .*[ *](\w+);$/gm;

/** The first header that defines each macro and type. */
export const HEADER_OF_NAME: ReadonlyMap<string, string> = new Map(
  [...HEADERS]
    .reverse()
    .flatMap(([header, text]) =>
      [...text.matchAll(DEFINED_NAME)].map(([, macro, type]) => [macro ?? type, header]),
    ),
);
