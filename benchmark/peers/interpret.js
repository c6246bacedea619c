// Runs the C on standard input in one of the interpreters, and reports the CPU time as stopwatch.c does.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import process from "node:process";
import { runInThisContext } from "node:vm";

const require = createRequire(import.meta.url);
const write = (text) => process.stdout.write(text);

const INTERPRETERS = {
  JSCPP() {
    const jscpp = require("JSCPP");
    return (source) => jscpp.run(source, "", { stdio: { write } });
  },

  // Both of its bundles need CommonJS names, although the package says that it is an ES module.
  "picoc-js"() {
    const path = require.resolve("picoc-js/dist/bundle.umd.js");
    const load = runInThisContext(
      `(exports, module, require, __dirname) => {${readFileSync(path, "utf8")}\n}`,
    );
    const picoc = {};
    load(picoc, {}, require, dirname(path));
    return (source) => picoc.runC(source, (line) => write(`${line}\n`));
  },
};

const run = INTERPRETERS[process.argv[2]]();
const start = process.cpuUsage();
process.on("exit", () => {
  const { user, system } = process.cpuUsage(start);
  process.stderr.write(`${(user + system) / 1000}\n`);
});
run(readFileSync(0, "utf8"));
