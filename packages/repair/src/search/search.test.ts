import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadCpp } from "@mazestep/compiler";
import { finish } from "@mazestep/recorder";
import { runWithGcc } from "@mazestep/recorder/testing";
import { describe, expect, test } from "vitest";
import type { Exam } from "../cases/case";
import { checkCases } from "../cases/check";
import { firstDifference } from "../cases/compare";
import { examOf, slipsOf, type Slip } from "../testing/slips";
import { findHint } from "./search";

await loadCpp();

const PROGRAMS = new URL("../../programs/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, PROGRAMS), "utf8");
const exists = (path: string) => existsSync(new URL(path, PROGRAMS));
/** Some of the wrong programs have a picture too, and lie with the others that are drawn. */
const HOMEWORK = ["homework/", "../../scene/programs/homework/", "../../scene/programs/course/"];
const search = (exam: Exam, onProgress?: (share: number) => void) =>
  finish(findHint(exam, finish(checkCases(exam)), onProgress));

function hintFor(exam: Exam) {
  const result = search(exam);
  if (result.outcome !== "found") throw new Error(`No hint: ${result.outcome}`);
  return result.hint;
}

const program = (text: string, ...cases: [input: string, expected: string][]) =>
  examOf(
    { name: "main.c", text: `#include <stdio.h>\n${text}` },
    cases.map(([input, expected], index) => ({ name: `${index}`, input, expected })),
  );

test.each([
  ["base-case-or-for-and.c", "and-or", 19],
  ["cube-root-minus-in-midpoint.c", "operator", 6],
  ["forest-fire-guard-ignores-own-mark.c", "own-mark", 8],
  ["knapsack-best-aliases-take.c", "saved-pointer", 14],
  ["maze-rows-and-columns-swapped.c", "wrong-variable", 12],
  ["parcels-base-case-does-not-return.c", "goes-on", 6],
  ["playlist-pointer-passed-by-value.cpp", "passed-by-value", 11],
  ["queens-diagonal-never-undone.c", "not-undone", 27],
  ["recursion-falls-off-end.c", "missing-return", 21],
  ["recursion-falls-off-end-result-unused.c", "dropped-result", 27],
  ["salesman-best-aliases-tour.c", "saved-pointer", 17],
  ["search-drops-recursive-result.c", "dropped-result", 27],
  ["seating-stops-at-first-answer.cpp", "extra-condition", 18],
  ["shortest-route-never-unmarks.c", "not-undone", 24],
])("%s gets the hint %s at line %i, and gcc agrees", (name, kind, line) => {
  const path = HOMEWORK.map((folder) => folder + name).find(exists) ?? name;
  const [inputPath, expectedPath] = ["in", "expected"].map((end) => path.replace(/\w+$/, end));
  const [input, expected] = [exists(inputPath) ? read(inputPath) : "", read(expectedPath)];
  const exam = examOf({ name, text: read(path) }, [{ name, input, expected }]);
  const hint = hintFor(exam);
  expect(hint).toMatchObject({ mistake: { kind }, file: name, line });
  expect(firstDifference(runWithGcc(hint.files, ["-w"], input).stdout, expected)).toBeNull();
});

test("an operator that is mended by way of another is one mistake", () => {
  const text = `long factorial(int n) { return n < 2 ? 1 : n - factorial(n - 1); }
int main(void) { int n; scanf("%d", &n); printf("%ld\\n", factorial(n)); }`;
  const hint = hintFor(program(text, ["3", "6"], ["5", "120"], ["10", "3628800"]));
  expect(hint.files[0].text).toContain("n * factorial(n - 1)");
  expect([hint.mistake.kind, hint.second]).toEqual(["operator", undefined]);
});

test("a copy takes the array's length before a count that fits by luck", () => {
  const text = `int take[3] = {1, 0, 1}, *best;
int main(void) {
  int sum = 3;
  best = take;
  for (int i = 0; i < 1; i++) sum += i;
  take[0] = take[2] = 0;
  printf("%d %d %d\\n", best[0], best[1], best[2]);
}`;
  const { mistake, files } = hintFor(program(text, ["", "1 0 1"]));
  expect([mistake.kind, files[0].text]).toEqual([
    "saved-pointer",
    expect.stringContaining("k < 3;"),
  ]);
});

test("a number that is one off is changed, and gets no second number beside it", () => {
  const text = `int twice(int n) { return n + n; }
int main(void) {
  int p;
  scanf("%d", &p);
  printf("%d\\n", twice(p - 3));
}`;
  const { files } = hintFor(program(text, ["7", "10"], ["9", "14"]));
  expect(files[0].text).toContain("twice(p - 2)");
});

describe("a slip in a right program is named", () => {
  const slips = readdirSync(new URL("slips", PROGRAMS)).flatMap((name) =>
    slipsOf({ name, text: read(`slips/${name}`) }),
  );
  // The shortest of each kind keeps this quick. ALL_SLIPS=1 tries every one.
  const size = ({ exam }: Slip) => exam.project.files[0].text.length;
  const all = slips
    .sort((a, b) => size(b) - size(a))
    .map(({ kind, exam }) => [kind, exam] as const);
  test.each(process.env.ALL_SLIPS ? all : [...new Map(all)])("%s", (kind, exam) => {
    expect(hintFor(exam).mistake.kind).toBe(kind);
  });
});

test("a flood fill that never unmarks is right, and gets no hint and no finding", () => {
  const text = read("homework/forest-fire-guard-ignores-own-mark.c").replace("== '.'", "!= 'T'");
  const [input, expected] = ["in", "expected"].map((ending) =>
    read(`homework/forest-fire-guard-ignores-own-mark.${ending}`),
  );
  const exam = examOf({ name: "main.c", text }, [{ name: "1", input, expected }]);
  expect(finish(checkCases(exam)).findings).toEqual([]);
  expect(search(exam)).toEqual({ outcome: "not-needed" });
});

test.each([
  ['if (n * n == 3 * n + 11) puts("YES"); else puts("NO");', "YES"],
  ['if (n * n == 3 * n + 11) puts("yes"); else puts("no");', "maybe"],
  ['printf("%d", n * n);', "50"],
])("no hint only makes %s print %s", (code, expected) => {
  const exam = program(`int main(void) { int n; scanf("%d", &n); ${code} }`, ["7", expected]);
  expect(search(exam).outcome).toBe("none");
});

const SUMS = `int main(void) {
  int n, sum = 0, squares = 0;
  scanf("%d", &n);
  for (int i = 1; i < n; i++) sum += i;  // first
  for (int k = 1; k < n; k++) squares += k * k;
  printf("%d %d\\n", sum, squares);
}
`;
const SUMS_CASES: [string, string][] = [
  ["3", "6 14"],
  ["10", "55 385"],
  ["1", "1 1"],
];

test("a mistake that is made twice is mended at both places, in the file's own line ends", () => {
  const exam = program(SUMS, ...SUMS_CASES);
  const text = `\uFEFF${exam.project.files[0].text.replaceAll("\n", "\r\n")}`;
  const hint = hintFor(examOf({ name: "main.c", text }, exam.cases));
  expect(hint).toMatchObject({ mistake: { kind: "boundary" }, line: 5 });
  expect(hint.files).toEqual([{ name: "main.c", text: text.replaceAll("< n", "<= n") }]);
});

test("a change that passes by chance gives way to one that is sound on other inputs too", () => {
  const text = `int main(void) {
  int n, a[9], first = 0, second = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = 0; i < n; i++)
    if (a[i] > first) first = a[i];
    else if (a[i] > second) second = a[i];
  printf("%d", second);
}`;
  // `first = a[i + 1]` passes these too, and reads past the input where the last is the greatest.
  const exam = program(text, ["4 3 9 2 1", "3"], ["4 14 16 5 2", "14"], ["4 9 3 7 8", "8"]);
  expect(hintFor(exam).files[0].text).toContain("second = first;");
});

test("two different mistakes are both named", () => {
  const text = SUMS.replace("k < n", "k <= n").replace("squares = 0", "squares");
  const hint = hintFor(program(text, ...SUMS_CASES));
  const named = [hint, hint.second].map((each) => `${each?.mistake.kind} ${each?.line}`);
  expect(named.sort()).toEqual(["boundary 5", "no-start-value 3"]);
});

test("a mistake in a header that two sources include is found there", () => {
  const files = [
    {
      name: "main.c",
      text: '#include <stdio.h>\n#include "half.h"\nint more(int);\nint main(void) { int n; scanf("%d", &n); printf("%d %d", half(n), more(n)); }',
    },
    { name: "more.c", text: '#include "half.h"\nint more(int n) { return n + half(n); }' },
    { name: "half.h", text: "static int half(int n) {\n  return n % 2;\n}\n" },
  ];
  const { cases } = program("", ["8", "4 12"], ["30", "15 45"]);
  expect(hintFor({ project: { files }, cases })).toMatchObject({
    file: "half.h",
    line: 2,
    hunks: [{ line: 2, before: ["  return n % 2;"], after: ["  return n / 2;"] }],
    files: [{ name: "half.h" }],
  });
});

test("a search gives the same answer each time, and its progress only grows", () => {
  const exam = program(
    'int main(void) { int n; scanf("%d", &n); while (n < 9) n += 2; printf("%d", n); }',
    ["3", "7193"],
    ["4", "1357"],
  );
  const shares: number[] = [];
  expect(search(exam, (share) => shares.push(share))).toEqual(search(exam));
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
});
