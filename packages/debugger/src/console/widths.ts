import type { IUnicodeVersionProvider } from "@xterm/headless";
import { eastAsianWidth } from "get-east-asian-width";

const JOINS = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** How many cells a character takes. The library's own tables cannot make ■ and → wide. */
export function widths(hasWideSymbols: boolean): IUnicodeVersionProvider {
  function wcwidth(code: number): 0 | 1 | 2 {
    if (code < 0x80) return 1;
    if (JOINS.test(String.fromCodePoint(code))) return 0;
    return eastAsianWidth(code, { ambiguousAsWide: hasWideSymbols });
  }
  return {
    version: "east-asian",
    wcwidth,
    // xterm packs a width into bits 1 and 2, and into bit 0 whether it joins the character before.
    charProperties(code: number, preceding: number): number {
      const [own, before] = [wcwidth(code), (preceding >> 1) & 3];
      return own === 0 && before > 0 ? (before << 1) | 1 : own << 1;
    },
  };
}
