import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { LENIENCIES } from "../../../cpp-problems";
import { compileC } from "../../../testing/compiling";

const HEAD = ["cmath", "cstdio", "cstdlib", "iostream", "vector"].map(
  (name) => `#include <${name}>`,
);

/** One line each, with the warning that it gets. Those with none are near misses. */
const LINES: [source: string, problem?: string][] = [
  ["using namespace std; enum Way { UP, DOWN }; enum class Side { L, R }; struct P { int x, y; };"],
  ["void a1(Way w) { w++; }", "enumeration-update"],
  ["void a2(Way w) { w += 1; }", "enumeration-update"],
  ["enum Day { MON }; Day operator++(Day &d, int) { return d; } void a3(Day d) { d++; }"],
  ["void a4(bool b) { b++; }", "bool-increment"],
  ["void a5(bool b) { b |= true; }"],
  ["int a6(Side s) { return s + 1; }", "needs-cast"],
  ["int a7(Side s, int *a) { return a[s]; }", "needs-cast"],
  ["bool a8(Side s) { switch (s) { case Side::L: break; default:; } return s < Side::R; }"],
  ["bool b1(int *p) { return p > 0; }", "ordered-null"],
  ["bool b2(int *p) { return p == 1; }", "pointer-integer-mix"],
  ["bool b3(char *p) { return p == '\\0'; }", "pointer-integer-mix"],
  ["bool b4(int *p, int *q) { return p == 0 || p != NULL || p < q; }"],
  ["int b5(int *p) { return (int)p; }", "pointer-too-wide"],
  ["char *b6(int *p) { return static_cast<char *>(p); }", "static-cast"],
  ["int *b7(void *p) { return (long)p ? static_cast<int *>(p) : (int *)p; }"],
  ["int c1[] = {1e9};", "narrowing"],
  ["void c2(vector<P> v) { v.push_back({1.0, 2}); }", "narrowing"],
  ["vector<char> c3 = {200};", "narrowing"],
  ["struct C4 { C4(int) {} } c4{1.5};", "narrowing"],
  ["float c5[] = {0.1, 2}; int c6 = 1.5; void c7(long n) { P p = {n, 'a'}; vector<int> v(2.0); }"],
  ['char c8[3] = "abc";', "string-too-long"],
  ["int c9[2] = {1, 2, 3};", "excess-initialisers"],
  ["void d1(char *s) { gets(s); }", "gets-removed"],
  ["int d2(vector<int> v) { return abs(v.size() - 1); }", "unsigned-abs"],
  ["struct E1 { ~E1(int) {} };", "destructor-parameter"],
  ["void e2(int = 1); void e2(int n = 1) {}", "default-twice"],
  ["struct E3 { static int n = 0; };", "static-member-value"],
  ["struct E4 { static const int n = 1; static constexpr double x = 2; ~E4(void) {} };"],
  [
    "template <class T> struct Box { static int n; }; template <class T> int Box<T>::n = 0; Box<int> box;",
  ],
  ["struct E5 { static void f(); }; static void E5::f() {}", "bad-storage-class"],
  ["struct E6 { const int n; E6() {} };", "missing-initialiser"],
  ["const int e7;", "missing-initialiser"],
  [
    "const char *e8; extern const int e9; struct E10 { static const int n = 1; }; const int E10::n;",
  ],
  ["void f1(int n, int a[n]) {}", "parameter-length"],
  ["void f2(int n) { switch (n) { case 1: int k = 1; case 2:; } }", "jump-past-value"],
  ["void f3() { goto end; int k = 1; end:; }", "jump-past-value"],
  [
    "void f4(int n) { int j = 0; top: switch (n) { case 1: int k; { int m = 1; } case 2: goto top; } }",
  ],
  ["void f5(int n) { switch (n) { default: } }", "label-at-end"],
  ["void f6() { for (int i = 0;;) { int i = 1; } }", "redefinition"],
  ["int next[4]; int g1() { return next[0]; }", "std-clash"],
  ["int left, count, map[2]; int g2(int size) { return ::left + count + map[0] + size; }"],
  ["int y1;", "library-name"],
  ["void g3(int *a) { sort(a, a + 2); }", "missing-include"],
  ["stack<int> g4;", "missing-include"],
  ["void main() {}", "bad-main"],
];

const text = [...HEAD, ...LINES.map(([source]) => source)].join("\n");
const expected = LINES.flatMap(([, problem], i) =>
  problem ? { line: HEAD.length + i + 1, problem } : [],
);

test("what g++ refuses runs here, with a warning that says so", () => {
  const { program, findings } = compileC([{ name: "main.cpp", text }]);
  expect(program).not.toBeNull();
  expect(findings.every(({ isRefusedByGpp }) => isRefusedByGpp)).toBe(true);
});

test.each(LINES.slice(1))("%s", (source, problem) => {
  const main = source.includes("main") ? "" : "int main() {}";
  const alone = [...HEAD, LINES[0][0], source, main].join("\n");
  const problems = compileC([{ name: "main.cpp", text: alone }]).findings.map((one) => one.problem);
  expect(problems).toEqual(problem ? [problem] : []);
});

test("g++ refuses these lines, and no others", () => {
  const { stderr } = spawnSync("g++", ["-fsyntax-only", "-xc++", "-"], {
    input: text,
    encoding: "utf8",
  });
  const lines = [...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map(([, line]) => Number(line));
  expect([...new Set(lines)]).toEqual(expected.map(({ line }) => line));
});

test("every leniency has an example", () => {
  expect(expected.map(({ problem }) => problem)).toEqual(expect.arrayContaining([...LENIENCIES]));
});
