import type { Findings } from "../finding";
import type { Span } from "../lex/source-text";
import { MAX_EXPANSION, MAX_SOURCE, MAX_TOKENS } from "../limits";

/** Headers are read once per unit, so more is read than was written. */
const MAX_READ = 4 * MAX_SOURCE;

/** The work that preprocessing may do in one compile, whatever its macros and includes ask for. */
export class Budget {
  private tokens = 0;
  private read = 0;
  private expanded = 0;

  constructor(private readonly findings: Findings) {}

  spendOnFile(tokens: number, characters: number, span: Span): void {
    this.tokens += tokens;
    this.read += characters;
    if (this.tokens > MAX_TOKENS || this.read > MAX_READ) {
      throw this.findings.fatal("too-many-tokens", span);
    }
  }

  spendOnMacro(characters: number, span: Span): void {
    this.expanded += characters;
    if (this.expanded > MAX_EXPANSION) throw this.findings.fatal("expansion-too-large", span);
  }
}
