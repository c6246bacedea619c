import { spawnSync } from "node:child_process";
import process from "node:process";
import { fileURLToPath } from "node:url";
import type { Row } from "./row";
import type { Result } from "./trial";
import { TRIALS } from "./trials";

const SECONDS = 120;
const HEAP_MEGABYTES = 512;

/** Each trial in a process of its own, under a cap on its time and its JavaScript heap. */
export function* limits(): Generator<Row> {
  const script = fileURLToPath(new URL("trial.js", import.meta.url));
  for (const [what, { outcome: expected }] of Object.entries(TRIALS)) {
    const { stdout, status } = spawnSync(
      process.execPath,
      [`--max-old-space-size=${HEAP_MEGABYTES}`, script, what],
      { encoding: "utf8", timeout: 1000 * SECONDS },
    );
    const result = status === 0 ? (JSON.parse(stdout) as Result) : null;
    if (result?.outcome !== expected) {
      process.exitCode = 1;
      yield { what, figure: `FAILED: ${result?.outcome ?? "it died, or passed a cap"}` };
      continue;
    }
    const time = `${(result.milliseconds / 1000).toFixed(2)} s`.padStart(11);
    yield { what, figure: `${time} ${result.megabytes.toFixed(0).padStart(5)} MB  ${expected}` };
  }
}
