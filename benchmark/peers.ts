import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import type { Project } from "@mazestep/scene";

export interface Timed {
  readonly milliseconds: number;
  readonly stdout: string;
}

export interface Peer {
  readonly name: string;
  /** What to tell the user, if it is not installed. */
  readonly missing: string | null;
  run(project: Project): Timed;
}

/** The bundle runs from dist/. */
const FOLDER = fileURLToPath(new URL("../peers/", import.meta.url));

/** Each peer ends its standard error with its CPU time. */
function timed([command, ...words]: readonly string[], input?: string): Timed {
  const { stdout, stderr, status } = spawnSync(command, words, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { stdout, milliseconds: Number(stderr.trim().split("\n").at(-1)) };
}

function native(name: string, wrapper: readonly string[]): Peer {
  const lacking = ["gcc", ...wrapper.slice(0, 1)].find(
    (command) => spawnSync(command, ["--version"]).error,
  );
  return {
    name,
    missing: lacking ? `skipped: ${lacking} is not installed` : null,
    run({ files }) {
      const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
      try {
        for (const { name, text } of files) writeFileSync(join(folder, name), text);
        const units = files.map(({ name }) => name).filter((name) => !name.endsWith(".h"));
        const libraries = units.some((name) => name.endsWith(".cpp")) ? ["-lstdc++"] : [];
        const stopwatch = join(FOLDER, "stopwatch.c");
        execFileSync("gcc", ["-O0", "-o", "program", ...units, stopwatch, ...libraries], {
          cwd: folder,
        });
        return timed([...wrapper, join(folder, "program")]);
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}

function interpreter(name: string): Peer {
  const isInstalled = existsSync(join(FOLDER, "node_modules", name));
  return {
    name,
    missing: isInstalled ? null : "skipped: run `npm install --prefix benchmark/peers`",
    run: ({ files }) =>
      timed([process.execPath, join(FOLDER, "interpret.js"), name], files[0].text),
  };
}

export const GCC = native("gcc -O0", []);
export const VALGRIND = native("valgrind", ["valgrind", "--quiet"]);
export const JSCPP = interpreter("JSCPP");
export const PICOC = interpreter("picoc-js");
