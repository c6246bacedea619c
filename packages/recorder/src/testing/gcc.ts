import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { filesOf, type Source } from "./programs";

/** The built programs, each named by a hash of all that went into it. It is safe to delete. */
const BUILDS = fileURLToPath(new URL("../../../../node_modules/.cache/gcc", import.meta.url));

type Files = readonly { readonly name: string; readonly text: string | Buffer }[];

/** Writes the files to a new folder in `parent`, and removes the folder after `act`. */
export function amongFiles<Result>(files: Files, act: (cwd: string) => Result, parent = tmpdir()) {
  const cwd = mkdtempSync(join(parent, "mazestep-"));
  try {
    for (const { name, text } of files) writeFileSync(join(cwd, name), text);
    return act(cwd);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const versions: Record<string, string> = {};

/** The path of the program that gcc, or g++, builds from the files. A failed build throws. */
export function buildWithGcc(files: Files, flags: readonly string[]) {
  const units = files.map(({ name }) => name).filter((name) => /\.c(?:pp)?$/.test(name));
  const compiler = units[0].endsWith(".c") ? "gcc" : "g++";
  const options = ["-O0", ...flags, "-o", "program", ...units, "-lm"];
  versions[compiler] ??= execFileSync(compiler, ["--version"], { encoding: "utf8" });
  const recipe = JSON.stringify([versions[compiler], process.arch, options, files]);
  const program = join(BUILDS, createHash("sha256").update(recipe).digest("hex"));
  if (existsSync(program)) return program;

  // A rename within one file system is atomic, so no other worker can see half a program.
  const build = (cwd: string) => {
    execFileSync(compiler, options, { cwd, stdio: "pipe" });
    renameSync(join(cwd, "program"), program);
  };
  mkdirSync(BUILDS, { recursive: true });
  amongFiles(files, build, BUILDS);
  return program;
}

/** Builds the sources with gcc, or g++, and runs the result among the other files. */
export function runWithGcc(source: Source, flags = ["-w"], input = "", encoding = "utf-8") {
  const saved = (text: string) =>
    encoding === "utf-8" ? text : execFileSync("iconv", ["-t", encoding], { input: text });
  const files = filesOf(source).map(({ name, text }) => ({ name, text: saved(text) }));
  const program = buildWithGcc(files, flags);
  const { status, stdout } = amongFiles(files, (cwd) =>
    spawnSync(program, { cwd, input: saved(input), env: { TZ: "UTC" }, maxBuffer: 1 << 26 }),
  );
  return { exitCode: status, stdout: new TextDecoder(encoding).decode(stdout) };
}
