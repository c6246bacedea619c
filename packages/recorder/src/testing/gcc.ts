import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesOf, type Source } from "./programs";

/** Builds the sources with gcc, or g++, and runs the result among the other files. */
export function runWithGcc(source: Source, flags = ["-w"], input = "", encoding = "utf-8") {
  const saved = (text: string) =>
    encoding === "utf-8" ? text : execFileSync("iconv", ["-t", encoding], { input: text });
  const files = filesOf(source);
  const cwd = mkdtempSync(join(tmpdir(), "mazestep-"));
  try {
    for (const { name, text } of files) writeFileSync(join(cwd, name), saved(text));
    const units = files.map(({ name }) => name).filter((name) => /\.c(?:pp)?$/.test(name));
    const compiler = units[0].endsWith(".c") ? "gcc" : "g++";
    const options = ["-O0", ...flags, "-o", "program", ...units, "-lm"];
    execFileSync(compiler, options, { cwd, stdio: "pipe" });
    const { status, stdout } = spawnSync(join(cwd, "program"), {
      cwd,
      input: saved(input),
      env: { TZ: "UTC" },
      maxBuffer: 1 << 26,
    });
    return { exitCode: status, stdout: new TextDecoder(encoding).decode(stdout) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
