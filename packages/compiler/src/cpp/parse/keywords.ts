import type { Findings } from "../../finding";
import { makeToken, type Token } from "../../lex/token";
import type { ProblemCode } from "../../problems";

const KEYWORDS: ReadonlySet<string> = new Set(
  `bool class const_cast constexpr decltype delete explicit false friend namespace new nullptr
   __null operator private protected public reinterpret_cast static_cast template this true typename
   using`.split(/\s+/),
);

/** What C already has, under another name. */
const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    and: "&&",
    or: "||",
    not: "!",
    xor: "^",
    not_eq: "!=",
    static_assert: "_Static_assert",
    alignof: "_Alignof",
  }),
);

const OUTSIDE: ReadonlyMap<string, ProblemCode> = new Map(
  Object.entries({
    virtual: "inheritance",
    dynamic_cast: "inheritance",
    try: "exceptions",
    catch: "exceptions",
    throw: "exceptions",
    typeid: "unsupported-keyword",
    mutable: "unsupported-keyword",
    thread_local: "unsupported-keyword",
    alignas: "unsupported-keyword",
  } as const),
);

/** Marks the words that C++ reserves. Null if one of them belongs to what we leave out. */
export function withKeywords(tokens: readonly Token[], findings: Findings): Token[] | null {
  const marked: Token[] = [];
  let isInside = true;
  tokens.forEach((token, i) => {
    const { kind, text, gap } = token;
    if (kind !== "name" && kind !== "spent-name") return void marked.push(token);
    const isRaw =
      text === "R" && tokens[i + 1]?.gap === "none" && tokens[i + 1].text.startsWith('"');
    const problem = isRaw ? "raw-string" : OUTSIDE.get(text);
    const synonym = SYNONYMS.get(text);
    if (problem) {
      findings.error(problem, token, problem === "unsupported-keyword" ? { keyword: text } : {});
      isInside = false;
    } else if (synonym)
      marked.push(
        makeToken(synonym.startsWith("_") ? "keyword" : "punctuator", synonym, gap, token),
      );
    else if (text !== "noexcept")
      marked.push(KEYWORDS.has(text) ? makeToken("keyword", text, gap, token) : token);
  });
  return isInside ? marked : null;
}
