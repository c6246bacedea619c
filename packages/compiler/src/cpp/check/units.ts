import type { Linker } from "../../check/linking/linker";
import type { Meaning } from "../../check/scope";
import type { ParsedUnit, Slices } from "../../dialect";
import type { Findings } from "../../finding";
import { SourceText, startOfFile } from "../../lex/source-text";
import { MAX_EFFORT, MAX_EFFORT_PER_TOKEN } from "../../limits";
import type { External } from "../../parse/syntax";
import { CppChecker, Shared } from "./checker";
import { declareExternal, declareWithMethods } from "./declarations";
import type { CppUnit, Names } from "./entities";
import { checkBody } from "./functions/bodies";

/** The library, with the declarations that give each name its meaning. */
export interface ParsedLibrary extends ParsedUnit {
  readonly byName: ReadonlyMap<string, readonly External[]>;
}

/** The names of `std`. Each is declared when it is first looked up. */
class LibraryNames extends Map<string, Meaning> {
  private readonly declared = new Set<External>();
  private readonly sought = new Set<string>();

  constructor(
    private readonly library: ParsedLibrary,
    private readonly shared: Shared,
  ) {
    super();
  }

  override get(name: string): Meaning | undefined {
    if (!this.sought.has(name)) {
      this.sought.add(name);
      for (const node of this.library.byName.get(name.trim()) ?? []) {
        if (this.declared.has(node)) continue;
        this.declared.add(node);
        const c = checkerOf(this.shared, this.library, this, null);
        c.attempt(() => declareExternal(c, node));
      }
    }
    return super.get(name);
  }
}

function checkerOf(
  shared: Shared,
  { macros, tree }: ParsedUnit,
  file: Names,
  std: Names | null,
): CppChecker {
  const unit: CppUnit = {
    file,
    macros,
    tree,
    std,
    isUsingStd: false,
    usedNames: new Set(),
    spaces: new Map(),
    doubtedNames: new Set(),
  };
  return new CppChecker(shared, { unit, blocks: [], owner: null, depth: 0 });
}

function tokensIn(last: External | undefined): number {
  if (last?.kind === "namespace") return Math.max(last.position, tokensIn(last.items.at(-1)));
  return (last?.kind === "function" ? last.body.closing : last)?.position ?? 0;
}

/** `libraryOf` gives the library if the unit includes it. */
export function* checkUnits(
  units: readonly ParsedUnit[],
  libraryOf: (unit: ParsedUnit) => ParsedLibrary | null,
  linker: Linker,
  findings: Findings,
): Slices<void> {
  const tokens = units.reduce((sum, { tree }) => sum + tokensIn(tree.at(-1)), 0);
  const shared = new Shared(linker, findings, MAX_EFFORT + MAX_EFFORT_PER_TOKEN * tokens);
  shared.hasHandlers = units.some(({ hasHandlers }) => hasHandlers);
  if (shared.hasHandlers) linker.allowUnwinding(startOfFile("<unwinding>"));
  const checkers = units.map((unit) => {
    const library = libraryOf(unit);
    const std = library && (shared.library ??= new LibraryNames(library, shared));
    return checkerOf(shared, unit, new Map(), std);
  });
  for (const [i, { tree }] of units.entries())
    for (const node of tree) yield declareWithMethods(checkers[i], node);
  // Each body may want more of them.
  const [c] = checkers;
  for (const [callable, origin] of shared.wanted) {
    findings.origin = origin;
    yield void c.attempt(() => checkBody(c, callable));
  }
  shared.startup.complete(c, {
    source: new SourceText({ name: "<exit>", text: "" }, true),
    start: 0,
    end: 0,
  });
}
