import type { Findings } from "../finding";
import type { Token } from "../lex/token";

/** Each is followed by brackets, and says nothing that a run depends on. */
const ANNOTATIONS: ReadonlySet<string> = new Set(["__attribute__", "__declspec", "_Pragma"]);
const MEANINGFUL = /^_*(?:packed|aligned|align|cleanup|constructor|destructor|vector_size)_*$/;

/** Annotations may stand almost anywhere, so they are taken out before parsing. */
export function withoutAnnotations(tokens: Token[], findings: Findings): Token[] {
  const isAnnotation = ({ text, kind }: Token): boolean => kind === "name" && ANNOTATIONS.has(text);
  if (!tokens.some(isAnnotation)) return tokens;
  let isInside = false;
  let depth = 0;
  return tokens.filter((token, i) => {
    const { text } = token;
    if (!isInside) return !(isInside = isAnnotation(token) && tokens[i + 1]?.text === "(");
    if (MEANINGFUL.test(text)) findings.error("unsupported-keyword", token, { keyword: text });
    if (text === "(") depth++;
    if (text === ")") isInside = --depth > 0;
    return false;
  });
}
