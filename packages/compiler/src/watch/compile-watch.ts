import { expression } from "../check/expressions/expressions";
import { Linker } from "../check/linking/linker";
import { StepScope } from "../check/scope";
import type { Typed } from "../check/tree";
import { Findings, type CompileFinding } from "../finding";
import { tokenize } from "../lex/lexer";
import { SourceText, startOfFile } from "../lex/source-text";
import { repairStray } from "../lex/strays";
import { inMegabytes, MAX_SOURCE } from "../limits";
import { wholeExpression } from "../parse/expressions";
import { Parser, type NameRole } from "../parse/parser";
import { Budget } from "../preprocess/budget";
import { Expander, newExpansion } from "../preprocess/expander";
import type { DebugScope } from "../program/program";
import type { CType } from "../program/types";
import { WatchChecker } from "./objects";

/** The file that a watch's findings are placed in. */
const WATCH_FILE = "<watch>";

/** An expression that reads the program's memory and changes nothing. */
export interface Watch {
  readonly type: CType;
  readonly tree: Typed;
}

/** Compiles an expression with the names and macros in force at a step. */
export function compileWatch(
  text: string,
  scope: DebugScope,
): { watch: Watch } | { finding: CompileFinding } {
  if (!(scope instanceof StepScope)) throw new TypeError("The scope is not from this compiler");
  const findings = new Findings();
  const checked = findings.guard(() => check(text, scope, findings));
  const tree = findings.hasErrors ? null : checked;
  if (tree) return { watch: { type: tree.type, tree } };
  return { finding: findings.list().filter(({ severity }) => severity === "error")[0] };
}

function check(text: string, scope: StepScope, findings: Findings): Typed {
  const start = startOfFile(WATCH_FILE);
  if (text.length > MAX_SOURCE) {
    throw findings.fatal("source-too-large", start, { limit: inMegabytes(MAX_SOURCE) });
  }
  const lookup = scope.unit.macros.at(scope.position);
  const source = new SourceText({ name: WATCH_FILE, text }, false, scope.codec);
  const written = tokenize(source, findings);
  const expansion = newExpansion(lookup, new Budget(findings), findings);
  const tokens = Expander.over(expansion, written)
    .rest()
    .flatMap((token) => (token.kind === "stray" ? repairStray(token, findings) : token));

  const c = new WatchChecker(scope.unit, new Linker(findings), findings, true);
  const roleOf = (name: string): NameRole | undefined => {
    const meaning = c.scope.find(name);
    return meaning && (meaning.kind === "type" ? "type" : "value");
  };
  // The watch has a block of its own, so that it leaves no name behind in the unit.
  return c.scope.inBlock(() => {
    for (const [name, meaning] of scope.localNames()) c.scope.declare(name, meaning);
    const tree = expression(c, wholeExpression(new Parser(tokens, start, findings, roleOf)));
    if (tree.type.kind === "void") throw c.refuse("void-value", tree);
    if (tree.type.kind === "struct") c.requireComplete(tree.type, tree.span);
    return tree;
  });
}
