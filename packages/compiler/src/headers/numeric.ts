// The headers that describe the numeric types.

const WIDTHS = [8, 16, 32, 64];

function leastAndFast(bits: number): string {
  return ["int", "uint"]
    .flatMap((base) => [
      `typedef ${base}${bits}_t ${base}_least${bits}_t;`,
      `typedef ${base}${bits === 8 ? 8 : 64}_t ${base}_fast${bits}_t;`,
    ])
    .join("\n");
}

function formats(bits: number): string {
  const [printed, scanned] = bits === 64 ? ["l", "l"] : ["", "h".repeat(Math.log2(32 / bits))];
  return [..."diouxX"]
    .map(
      (letter) =>
        `#define PRI${letter}${bits} "${printed}${letter}"\n#define SCN${letter}${bits} "${scanned}${letter}"`,
    )
    .join("\n");
}

export const STDINT = `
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
${WIDTHS.map(leastAndFast).join("\n")}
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

export const INTTYPES = `
#include <stdint.h>
${WIDTHS.map(formats).join("\n")}`;

export const LIMITS = `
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

function exponentLimits(prefix: string, most: number): string {
  const inTens = (twos: number): number => Math.trunc(twos * Math.log10(2));
  return `#define ${prefix}_MAX_EXP ${most}
#define ${prefix}_MIN_EXP (${3 - most})
#define ${prefix}_MAX_10_EXP ${inTens(most)}
#define ${prefix}_MIN_10_EXP (${inTens(2 - most)})`;
}

export const FLOAT = `
#define FLT_RADIX 2
#define FLT_DIG 6
#define FLT_MANT_DIG 24
#define FLT_EPSILON 1.1920928955078125e-7F
#define FLT_MIN 1.1754943508222875e-38F
#define FLT_MAX 3.4028234663852886e+38F
#define DBL_DIG 15
#define DBL_MANT_DIG 53
#define DBL_EPSILON 2.220446049250313e-16
#define DBL_MIN 2.2250738585072014e-308
#define DBL_MAX 1.7976931348623157e+308
#define LDBL_DIG 18
#define LDBL_MANT_DIG 64
#define LDBL_EPSILON 0x1p-63L
#define LDBL_MIN 0x1p-16382L
#define LDBL_MAX 0xffffffffffffffffp16320L
#define DECIMAL_DIG 21
${exponentLimits("FLT", 128)}
${exponentLimits("DBL", 1024)}
${exponentLimits("LDBL", 16384)}`;

/** These take any float, and a `long double` must not be rounded on its way. C++ overloads them. */
export const CLASSIFIERS = `
#ifndef __cplusplus
${["isnan", "isinf", "isfinite", "signbit"].map((name) => `#define ${name}(x) (sizeof(x) > 8 ? ${name}l(x) : ${name}(x))`).join("\n")}
#endif`;

export const MATH = `
#define HUGE_VAL (1.0 / 0.0)
#define INFINITY (1.0F / 0.0F)
#define HUGE_VALF (1.0F / 0.0F)
#define HUGE_VALL (1.0L / 0.0L)
#define NAN (-(0.0F / 0.0F))
#define M_E ${Math.E}
#define M_LOG2E ${Math.LOG2E}
#define M_LOG10E ${Math.LOG10E}
#define M_LN2 ${Math.LN2}
#define M_LN10 ${Math.LN10}
#define M_PI ${Math.PI}
#define M_PI_2 ${Math.PI / 2}
#define M_PI_4 ${Math.PI / 4}
#define M_SQRT2 ${Math.SQRT2}
#define M_SQRT1_2 ${Math.SQRT1_2}`;
