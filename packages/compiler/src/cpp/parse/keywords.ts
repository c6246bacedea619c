import type { Findings } from "../../finding";
import { makeToken, type Token } from "../../lex/token";
import { words } from "../../words";

const KEYWORDS =
  words(`bool catch class const_cast constexpr decltype delete dynamic_cast explicit false friend mutable namespace new noexcept nullptr
   __null operator private protected public reinterpret_cast static_cast template this throw true try typename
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
const OUTSIDE_WORDS = words("typeid thread_local alignas");

/** Marks the words that C++ reserves. Null if one of them belongs to what we leave out. */
export function withKeywords(tokens: readonly Token[], findings: Findings): Token[] | null {
  const marked: Token[] = [];
  let isInside = true;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const ignored = ignoredLength(tokens, i);
    if (ignored > 0) i += ignored - 1;
    else if (token.kind !== "name" && token.kind !== "spent-name") marked.push(token);
    else if (reportOutside(tokens, i, findings)) isInside = false;
    else marked.push(asKeyword(token));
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

/** How many tokens here change nothing in a run: `[[nodiscard]]`. */
function ignoredLength(tokens: readonly Token[], i: number): number {
  const at = (ahead: number): string | undefined => tokens.at(i + ahead)?.text;

  return at(0) === "[" && at(1) === "[" && at(3) === "]" && at(4) === "]" ? 5 : 0;
}

/** Whether the name at `i` belongs to what we leave out. */
function reportOutside(tokens: readonly Token[], i: number, findings: Findings): boolean {
  const [token, next] = [tokens[i], tokens.at(i + 1)];
  const isRaw = token.text === "R" && next?.gap === "none" && next.text.startsWith('"');
  const keyword = outsideWords(tokens, i);
  if (isRaw) findings.error("raw-string", token);
  else if (keyword) findings.error("unsupported-keyword", token, { keyword });
  return isRaw || keyword !== null;
}

function outsideWords(tokens: readonly Token[], i: number): string | null {
  const { text, gap } = tokens[i];
  if (OUTSIDE_WORDS.has(text)) return text;
  return text === "s" && gap === "none" && tokens.at(i - 1)?.kind === "string" ? '"…"s' : null;
}
