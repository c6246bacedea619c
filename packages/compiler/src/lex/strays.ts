import type { Findings } from "../finding";
import { kindOfToken } from "./lexer";
import { makeToken, type Token } from "./token";

/** What a Chinese input method or a word processor types, where normalising does not undo it. */
const LOOKALIKES: ReadonlyMap<string, string> = new Map(
  ['“"', '”"', "‘'", "’'", "【[", "】]", "《<", "》>", "。.", "、,", "–-", "—-", "−-", "×*"].map(
    (pair) => [pair[0], pair[1]],
  ),
);

function asciiTwin(character: string): string | null {
  const twin = LOOKALIKES.get(character) ?? character.normalize("NFKC");
  return twin !== character && /^[ -~]$/.test(twin) ? twin : null;
}

export function reportStray(token: Token, findings: Findings): void {
  const character = token.text;
  const quote = /["']/.exec(character);
  const twin = asciiTwin(character);
  if (quote) findings.error("unclosed-quote", token, { quote: quote[0] });
  else if (twin === " ") findings.error("lookalike-space", token);
  else if (twin) findings.error("lookalike-character", token, { character, twin });
  else findings.error("stray-character", token, { character });
}

/** Reports a lookalike and gives what was meant, so that parsing can go on. Other strays stay. */
export function repairStray(token: Token, findings: Findings): Token[] {
  const twin = asciiTwin(token.text);
  if (twin === null || (twin !== " " && kindOfToken(twin) !== "punctuator")) return [token];
  reportStray(token, findings);
  return twin === " " ? [] : [makeToken("punctuator", twin, token.gap, token)];
}
