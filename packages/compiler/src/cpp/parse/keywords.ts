import type { Findings } from "../../finding";
import { makeToken, type Token } from "../../lex/token";
import { words } from "../../words";

const KEYWORDS =
  words(`bool catch class const_cast constexpr decltype delete dynamic_cast explicit false friend mutable namespace new noexcept nullptr
   __null operator private protected public reinterpret_cast static_cast template this throw true try typeid typename
   using virtual`);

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

/** These have no sentence of their own. */
const OUTSIDE_WORDS = words("thread_local alignas");

const LONGEST_ATTRIBUTE = 12;

/** Marks the words that C++ reserves. Null if one of them belongs to what we leave out. */
export function withKeywords(tokens: readonly Token[], findings: Findings): Token[] | null {
  const marked: Token[] = [];
  let isInside = true;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const ignored = ignoredLength(tokens, i);
    if (ignored > 0) i += ignored - 1;
    else if (token.kind !== "name" && token.kind !== "spent-name") marked.push(token);
    else if (!OUTSIDE_WORDS.has(token.text)) marked.push(asKeyword(token));
    else {
      findings.error("unsupported-keyword", token, { keyword: token.text });
      isInside = false;
    }
  }
  return isInside ? marked : null;
}

function asKeyword(token: Token): Token {
  const { text, gap } = token;
  const synonym = SYNONYMS.get(text);
  if (synonym)
    return makeToken(synonym.startsWith("_") ? "keyword" : "punctuator", synonym, gap, token);
  return KEYWORDS.has(text) ? makeToken("keyword", text, gap, token) : token;
}

/** How many tokens here change nothing in a run: `[[nodiscard]]` or `[[gnu::unused]]`. */
function ignoredLength(tokens: readonly Token[], i: number): number {
  if (tokens[i].text !== "[" || tokens.at(i + 1)?.text !== "[") return 0;
  const texts = tokens.slice(i, i + LONGEST_ATTRIBUTE).map(({ text }) => text);
  const end = texts.indexOf("]");
  return texts[end + 1] === "]" ? end + 2 : 0;
}
