import type { Codec } from "../encoding/codec";
import type { CppMeaning } from "../cpp/check/entities";
import type { MacroTable } from "../preprocess/macros";
import type { DebugScope, Local, Static } from "../program/program";
import type { CType, FunctionType, IntegerType } from "../program/types";
import type { FunctionSymbol, Variable } from "./tree";

export type Meaning =
  /** `type` is as this declaration gives it, which for an `extern` may be incomplete. */
  | { readonly kind: "variable"; readonly variable: Variable; type: CType }
  | { readonly kind: "function"; readonly symbol: FunctionSymbol; readonly type: FunctionType }
  | { readonly kind: "type"; readonly type: CType }
  | { readonly kind: "enumerator"; readonly type: IntegerType; readonly value: bigint }
  /** Its declaration had an error, so its uses say nothing more. */
  | { readonly kind: "broken" }
  | CppMeaning;

/** The declarations in force inside a function, latest first. A step keeps one at no cost. */
export interface Chain {
  readonly name: string;
  readonly meaning: Meaning;
  readonly earlier: Chain | null;
  readonly length: number;
}

/** The declarations of a chain that the other lacks. */
export function declaredSince(chain: Chain | null, other: Chain | null): Chain[] {
  const links: Chain[] = [];
  let shared = other;
  for (let link = chain; link; link = link.earlier) {
    while (shared && shared.length > link.length) shared = shared.earlier;
    if (link === shared) break;
    links.push(link);
  }
  return links;
}

/** Tags share a table with ordinary names, under keys that no name can have. */
export function tagKey(tag: string): string {
  return ` ${tag}`;
}

export class Scope {
  chain: Chain | null = null;
  private readonly blocks: Map<string, Meaning>[];

  /** `around` is what lies between the file and a function, such as a class. */
  constructor(
    readonly file = new Map<string, Meaning>(),
    private readonly around: readonly Map<string, Meaning>[] = [],
  ) {
    this.blocks = [file, ...around];
  }

  get isFileScope(): boolean {
    return this.blocks.length === this.around.length + 1;
  }

  /** All but the file, outermost first. */
  get enclosing(): Map<string, Meaning>[] {
    return this.blocks.slice(1);
  }

  find(name: string): Meaning | undefined {
    for (let i = this.blocks.length - 1; i >= 0; i--) {
      const meaning = this.blocks[i].get(name);
      if (meaning) return meaning;
    }
    return undefined;
  }

  names(): string[] {
    return this.blocks.flatMap((block) => [...block.keys()]).reverse();
  }

  findHere(name: string): Meaning | undefined {
    return this.blocks[this.blocks.length - 1].get(name);
  }

  declare(name: string, meaning: Meaning): void {
    this.blocks[this.blocks.length - 1].set(name, meaning);
    if (!this.isFileScope)
      this.chain = { name, meaning, earlier: this.chain, length: (this.chain?.length ?? 0) + 1 };
  }

  /** Silences an undeclared name for the rest of the function. */
  silence(name: string): void {
    this.blocks[this.around.length + (this.isFileScope ? 0 : 1)].set(name, { kind: "broken" });
  }

  inBlock<T>(work: () => T): T {
    const { chain } = this;
    this.blocks.push(new Map());
    try {
      return work();
    } finally {
      this.blocks.pop();
      this.chain = chain;
    }
  }
}

/** What a translation unit leaves behind for watches. */
export interface UnitNames {
  readonly file: Map<string, Meaning>;
  readonly macros: MacroTable;
}

export class StepScope implements DebugScope {
  constructor(
    readonly unit: UnitNames,
    private readonly chain: Chain | null,
    /** Among the unit's tokens. */
    readonly position: number,
    readonly codec: Codec,
  ) {}

  variables(): readonly (Local | Static)[] {
    return [...this.localNames().values()]
      .flatMap((meaning) => (meaning.kind === "variable" ? [meaning.variable] : []))
      .filter(
        (variable) =>
          variable.name !== null && (variable.storage === "local" || variable.owner !== null),
      )
      .reverse();
  }

  /** Latest first, without the shadowed. */
  localNames(): Map<string, Meaning> {
    const names = new Map<string, Meaning>();
    for (let link = this.chain; link; link = link.earlier) {
      if (!names.has(link.name)) names.set(link.name, link.meaning);
    }
    return names;
  }
}
