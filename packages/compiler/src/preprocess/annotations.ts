import type { Findings } from "../finding";
import type { Token } from "../lex/token";

/** Each is followed by brackets. But for `packed`, none that we take changes a run. */
const ANNOTATIONS: ReadonlySet<string> = new Set(["__attribute__", "__declspec", "_Pragma"]);
const MEANINGFUL = /^_*(?:packed|aligned|align|cleanup|constructor|destructor|vector_size)_*$/;

/** Annotations may stand almost anywhere, so they are taken out before parsing. */
export function withoutAnnotations(tokens: Token[], findings: Findings): Token[] {
  const isAnnotation = ({ text, kind }: Token): boolean => kind === "name" && ANNOTATIONS.has(text);
  if (!tokens.some((token) => isAnnotation(token) || token.text === "__extension__")) return tokens;
  const kept: Token[] = [];
  const openings: number[] = [];
  /** Where the braces that were last closed begin. */
  let closed = -1;
  let [isInside, isPackedNext, depth] = [false, false, 0];
  for (const [i, token] of tokens.entries()) {
    const { text } = token;
    if (isInside) {
      const before = text.includes("packed") ? kept.at(-1)?.text : "";
      if (before === "}" && isStructBody(kept, closed))
        kept[closed] = { ...kept[closed], packing: 1 };
      else if (before === "struct" || before === "union") isPackedNext = true;
      else if (MEANINGFUL.test(text))
        findings.error("unsupported-keyword", token, { keyword: text });
      if (text === "(") depth++;
      if (text === ")") isInside = --depth > 0;
    } else if (isAnnotation(token) && tokens[i + 1]?.text === "(") isInside = true;
    else if (text !== "__extension__") {
      if (text === "{") openings.push(kept.length);
      if (text === "}") closed = openings.pop() ?? -1;
      kept.push(text === "{" && isPackedNext ? { ...token, packing: 1 } : token);
      isPackedNext &&= text !== "{" && text !== ";";
    }
  }
  return kept;
}

function isStructBody(tokens: readonly Token[], opening: number): boolean {
  return [1, 2].some((back) => /^(?:struct|union|class)$/.test(tokens[opening - back]?.text));
}
