// Marks a class with the built command, as a teacher would.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import type { Row } from "./row";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/cli.js", import.meta.url));
const CASES = 10;

/** Makes the command tell what it used, on all its threads, as it ends. */
const METER = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`;

const BODY = `
void sort(int low, int high) {
  if (low >= high) return;
  int p = low;
  for (int j = low; j <= high; j++)
    if (a[j] < a[high] || j == high) { int t = a[p]; a[p++] = a[j]; a[j] = t; }
  sort(low, p - 2);
  sort(p, high);
}
int main(void) {
  int n = 0, x;
  while (scanf("%d", &x) == 1) a[n++] = x;
  sort(0, n - 1);
  for (int i = 0; i < n; i++) printf("%d ", a[i]);
}`;
const LANGUAGES = {
  c: `#include <stdio.h>\nint a[100];${BODY}`,
  cpp: `#include <cstdio>\n#include <vector>\nstd::vector<int> a(100);${BODY}`,
};

/** A loop that computes, one that reads, one that prints, and a recursion. */
const NEVER_ENDING = [
  ["j++)", "j = j)"],
  ["== 1) a[n++] = x;", "!= 0) a[n] = x;"],
  ["i++)", "i = i)"],
  ["sort(p, high)", "sort(low, high)"],
] as const;

function save(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

interface Used {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

function marked(language: keyof typeof LANGUAGES, students: number, endless: number): Used {
  const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
  for (let i = 0; i < CASES; i++) {
    const numbers = Array.from({ length: 3 + 2 * i }, (_, k) => ((k + i) * 37) % 101);
    save(join(folder, `cases/${i}.in`), numbers.join(" "));
    save(join(folder, `cases/${i}.out`), numbers.sort((a, b) => a - b).join(" "));
  }
  for (let i = 0; i < students; i++) {
    const [before, after] = i < endless ? NEVER_ENDING[i % NEVER_ENDING.length] : ["", ""];
    // No two programs are the same, so nothing can be remembered from one for the next.
    const text = `int student = ${i};\n${LANGUAGES[language].replace(before, after)}`;
    save(join(folder, `class/Student_${i}_assignsubmission_file/main.${language}`), text);
  }
  const words = ["--import", METER, CLI, "check", "cases", "--class", "class"];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  if (!stdout.includes(`\n${students - endless} of ${students} students pass`))
    throw new Error(`The marks are wrong. ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export function* marking(): Generator<Row> {
  for (const language of ["c", "cpp"] as const) {
    const { seconds, cpuSeconds } = marked(language, 120, 10);
    const what = `120 hand-ins (.${language}), 10 cases, 10 that never end`;
    yield { what, figure: seconds, unit: "s", atMost: 60 };
    yield { what: "their CPU time, on all threads", figure: cpuSeconds, unit: "s", atMost: 120 };
  }
  for (const students of [120, 600]) {
    const { megabytes } = marked("c", students, 0);
    yield { what: `peak memory, for ${students} right hand-ins`, figure: megabytes, unit: "MB" };
  }
}
