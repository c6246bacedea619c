// Installs the package outside the checkout, and has it run a lesson, mark a class and serve.
// It packs a tarball, unless it is given something else to install, such as a git+file:// URL.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";

const folder = mkdtempSync(join(tmpdir(), "mazestep-"));

/** Through Node, since on Windows `npm` itself needs a shell. */
function npm(cwd, ...words) {
  assert(process.env.npm_execpath, "Run this as: npm run check-package");
  const options = { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  const { status, stdout } = spawnSync(
    process.execPath,
    [process.env.npm_execpath, ...words],
    options,
  );
  assert.equal(status, 0, `npm ${words.join(" ")} failed`);
  return stdout.trim();
}

const source =
  process.argv[2] ?? join(folder, npm(".", "pack", "--silent", "--pack-destination", folder));
writeFileSync(join(folder, "package.json"), "{}");
npm(folder, "install", "--no-audit", "--no-fund", source);

const { status, scene } = JSON.parse(
  npm(folder, "exec", "--no", "--", "mazestep", "lesson", "--json"),
);
assert.deepEqual([status, scene.route.length], ["exited", 9]);

for (const each of ["cases", "class"]) mkdirSync(join(folder, each));
writeFileSync(join(folder, "cases/1.in"), "");
writeFileSync(join(folder, "cases/1.out"), "42");
for (const student of ["a", "b"])
  writeFileSync(
    join(folder, `class/${student}.c`),
    '#include <stdio.h>\nint main(void) { printf("%d", 6 * 7); }',
  );
const { submissions } = JSON.parse(
  npm(folder, "exec", "--no", "--", "mazestep", "check", "cases", "--class", "class", "--json"),
);
assert.deepEqual(
  submissions.map(({ passed }) => passed),
  [1, 1],
);

const cli = join(folder, "node_modules/mazestep/apps/cli/dist/cli.js");
const server = spawn(process.execPath, [cli, "--port", "0", "--no-open"], { cwd: folder });
try {
  const url = String(await once(server.stdout, "data")).trim();
  const page = await (await globalThis.fetch(url)).text();
  const script = await globalThis.fetch(url + /src="\.\/([^"]+)"/.exec(page)[1]);
  assert.equal(script.status, 200);
} finally {
  server.kill();
}
await once(server, "exit");
rmSync(folder, { recursive: true });
console.log("The installed package runs a lesson, marks a class and serves the page.");
