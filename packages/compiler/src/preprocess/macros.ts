import type { Findings } from "../finding";
import { spell, type Token } from "../lex/token";

export interface Macro {
  readonly name: string;
  /** Each parameter's position. Null for a macro that takes no brackets. */
  readonly parameters: ReadonlyMap<string, number> | null;
  /** Whether the last parameter takes all the remaining arguments. */
  readonly isVariadic: boolean;
  readonly body: readonly Token[];
}

export type MacroLookup = (name: string) => Macro | undefined;

/** A translation unit's macros, with their history, since a watch can ask about any line. */
export class MacroTable {
  private readonly history = new Map<string, { position: number; macro?: Macro }[]>();

  readonly current: MacroLookup = (name) => this.history.get(name)?.at(-1)?.macro;

  /** `position` counts the tokens that the preprocessor has put out. */
  set(name: string, macro: Macro | undefined, position: number): void {
    const changes = this.history.get(name) ?? [];
    changes.push({ position, macro });
    this.history.set(name, changes);
  }

  names(): string[] {
    return [...this.history.keys()];
  }

  at(position: number): MacroLookup {
    return (name) =>
      this.history
        .get(name)
        ?.filter((change) => change.position <= position)
        .at(-1)?.macro;
  }
}

export function isSameMacro(one: Macro, other: Macro): boolean {
  const signature = ({ parameters }: Macro): string => [...(parameters?.keys() ?? ["-"])].join();
  return signature(one) === signature(other) && spell(one.body) === spell(other.body);
}

/** definition = name [ "(" [ name { "," name } [ "," ] ] [ "..." ] ")" ] { token } */
export function readMacro(directive: Token, line: readonly Token[], findings: Findings): Macro {
  const malformed = (): Error =>
    findings.refuse("bad-directive", directive, { directive: "#define" });
  if (line[0]?.kind !== "name") throw malformed();
  let next = 1;
  let parameters: Map<string, number> | null = null;
  let isVariadic = false;
  const accept = (text: string): boolean => line[next]?.text === text && ++next > 0;

  if (line[next]?.gap === "none" && accept("(")) {
    parameters = new Map();
    while (!accept(")")) {
      if (isVariadic || (parameters.size > 0 && !accept(","))) throw malformed();
      const name = line[next]?.kind === "name" ? line[next++].text : null;
      isVariadic = accept("...");
      if (name === null ? !isVariadic : parameters.has(name)) throw malformed();
      parameters.set(name ?? "__VA_ARGS__", parameters.size);
    }
  }
  const body = line.slice(next);
  const quotesNothing = body.some(
    ({ text }, i) => text === "#" && parameters?.has(body[i + 1]?.text) === false,
  );
  if (quotesNothing || body[0]?.text === "##" || body.at(-1)?.text === "##") throw malformed();
  return { name: line[0].text, parameters, isVariadic, body };
}
