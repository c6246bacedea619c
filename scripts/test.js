// Runs the unit tests and then the browser tests, and ends with one count of both.
import { spawnSync } from "node:child_process";
import console from "node:console";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import which from "which";
import { findChromium, installChromium } from "./chromium.js";
import { installFromDebian } from "./debian.js";
import { findEngines, installEngines, missingOf } from "./engines.js";

const VITEST = "node_modules/vitest/vitest.mjs";
const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";

const ORACLES = ["gcc", "g++", "gdb"];
const hasOracles = () => ORACLES.every((name) => which.sync(name, { nothrow: true }));
if (!hasOracles()) installFromDebian(...ORACLES, "libc6-dev");
if (!hasOracles()) {
  console.error("The tests compare programs with gcc, g++ and gdb. Install them, and try again.");
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
const report = join(folder, "report.json");

/** A runner that fails without counting a failed test, as on a crash, still counts as one. */
function run(words, count) {
  rmSync(report, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_NAME: report };
  const { status } = spawnSync(process.execPath, words, { stdio: "inherit", env });
  const [passed, failed] = existsSync(report)
    ? count(JSON.parse(readFileSync(report, "utf8")))
    : [0, 1];
  return { passed, failed: status === 0 ? failed : Math.max(1, failed) };
}

const unit = run(
  [VITEST, "run", "--reporter=default", "--reporter=json", `--outputFile=${report}`],
  (json) => [json.numPassedTests, json.numFailedTests],
);
if (!findChromium()) installChromium(PLAYWRIGHT);
installEngines();
const browser = run(
  [PLAYWRIGHT, "test", "--config=apps/classroom", "--reporter=list,json"],
  ({ stats }) => [stats.expected, stats.unexpected],
);
rmSync(folder, { recursive: true });

for (const [engine, programs] of Object.entries(findEngines())) {
  const missing = missingOf(programs).join(" and ");
  if (missing) console.log(`Skipped the tests in ${engine}: ${missing} could not be installed.`);
}

const failed = unit.failed + browser.failed;
console.log(`${unit.passed + browser.passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
