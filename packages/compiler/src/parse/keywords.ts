import { words } from "../words";
import type { Storage } from "./syntax";

const STORAGE = words("typedef extern static auto register");

export function isStorage(word: string): word is Storage {
  return STORAGE.has(word);
}

export const TYPE_WORDS = words("void _Bool char short int long signed unsigned float double");
export const TAG_WORDS = words("struct union enum");
export const TYPEOF_WORDS = words("typeof __typeof __typeof__");
export const QUALIFIERS = words("const volatile restrict __restrict __restrict__");
export const FUNCTION_SPECIFIERS = words("inline __inline __inline__ _Noreturn");

export const UNSUPPORTED_KEYWORDS = words(
  "_Alignas _Atomic _Complex _Thread_local asm __asm__ __int128 __int128_t __uint128_t",
);

export const SPECIFIER_WORDS: ReadonlySet<string> = new Set([
  ...STORAGE,
  ...TYPE_WORDS,
  ...TAG_WORDS,
  ...TYPEOF_WORDS,
  ...QUALIFIERS,
  ...FUNCTION_SPECIFIERS,
]);

export const KEYWORDS: ReadonlySet<string> = new Set([
  ...SPECIFIER_WORDS,
  ...UNSUPPORTED_KEYWORDS,
  ...words("break case continue default do else for goto if return sizeof switch while"),
  ...words("_Alignof __alignof__ _Generic _Static_assert"),
]);
