import { makeToken, type Token } from "../../lex/token";

const NAMES: ReadonlyMap<string, string> = new Map([
  ["__int128", "__signed_128"],
  ["__int128_t", "__signed_128"],
  ["__uint128_t", "__unsigned_128"],
]);

/** gcc's 128-bit integers are classes of the library here. */
export function withInt128(tokens: readonly Token[]): Token[] {
  const named: Token[] = [];
  for (const token of tokens) {
    const name = NAMES.get(token.text);
    if (!name) {
      named.push(token);
      continue;
    }
    const sign = /^(?:un)?signed$/.test(named.at(-1)?.text ?? "") ? named.pop() : undefined;
    named.push(
      makeToken("name", "std", (sign ?? token).gap, token),
      makeToken("punctuator", "::", "none", token),
      makeToken("name", sign?.text === "unsigned" ? "__unsigned_128" : name, "none", token),
    );
  }
  return named;
}
