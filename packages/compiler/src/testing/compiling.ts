import { compile, disassemble, loadCpp, type Program, type SourceFile } from "../index";

await loadCpp();

type Source = string | readonly SourceFile[];

export function compileC(source: Source) {
  return compile(typeof source === "string" ? [{ name: "main.c", text: source }] : source);
}

/** Each finding as `line:column problem`, with `?` after a warning. */
export function problemsIn(source: Source): string[] {
  return compileC(source).findings.map(
    ({ at, problem, severity }) =>
      `${at.line}:${at.column} ${problem}${severity === "warning" ? "?" : ""}`,
  );
}

export function programOf(source: Source): Program {
  const { program, findings } = compileC(source);
  if (!program) throw new Error(JSON.stringify(findings, null, 2));
  return program;
}

/** The disassembled lines of `main`, which comes last. */
export function linesOfMain(source: string): string[] {
  const lines = disassemble(programOf(source)).split("\n");
  return lines.slice(lines.indexOf("main():") + 1).map((line) => line.trim());
}
