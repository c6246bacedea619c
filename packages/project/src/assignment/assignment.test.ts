import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readFile, writeFile } from "../stored/file";
import type { Snapshot } from "../stored/schema";
import { functionsIn, startingCode } from "./starting-code";
import { studentsCopy } from "./students-copy";

const fixture = (kind: string) =>
  readFileSync(new URL(`../stored/fixtures/2-${kind}.mazestep`, import.meta.url), "utf8");
const teacher = readFile(fixture("teacher")) as Snapshot;

test("the students' copy of the teacher's fixture is the students' fixture", () => {
  const copy = studentsCopy(teacher) as Snapshot;
  expect(JSON.parse(writeFile(copy))).toEqual(JSON.parse(fixture("students")));
});

test.each([{ kind: "blank", given: ["main", "factorial"] } as const, { kind: "bug" } as const])(
  "there is no students' copy while the starting code is the solution: %o",
  (start) => {
    const assignment = { task: "", rules: {}, hints: "none", start } as const;
    expect(studentsCopy({ ...teacher, settings: { assignment } })).toBeNull();
  },
);

test.each([
  ["int f(void) { SECRET }", "f"],
  ["static struct Node *\nf(struct Node *t)\n{\n\tSECRET\n}", "f"],
  ['int f(int (*g)(int)) { char c = \'}\'; puts("}\\"}"); /* } */ // }\n SECRET }', "f"],
  ["int (*f(int n))[3] { SECRET }", "f"],
  [
    "#define OPEN {\n#define M(x) \\\n  {\nint a[2][2] = {{1}, {2}}; enum E { A }; int f() { SECRET }",
    "f",
  ],
  ["typedef struct { int (*p)(int); } T; T f(T t) { if (1) { } SECRET }", "f"],
  ["int f() { int n = 1'000; if (n) { n = 2'000; } SECRET }", "f"],
  ['int f() { auto s = R"x(")}")x"; SECRET }', "f"],
  ["namespace n { template <class T = int> vector<T> f(T a = {}) { SECRET } }", "f"],
  ["class A : public B { int n{0}; public: int f() const { SECRET } };", "A::f"],
  ["struct A { A(int n) : a{n}, b(n) { SECRET } ~A() { SECRET } };", "A::A A::~A"],
  ["template <class T> A<T> &A<T>::operator=(const A &o) { SECRET }", "A::operator="],
  [
    "bool operator<(P a, P b) { SECRET } struct C { int operator()(int) { SECRET } };",
    "operator< C::operator()",
  ],
  ["int 阶乘(int n) { SECRET }", "阶乘"],
  ["int f() { if (1) { SECRET }\nint g() { SECRET }", "f"],
])("a blank leaves nothing of the body in %s", (text, names) => {
  const files = [{ name: "main.cpp", text }];
  expect(functionsIn(files).join(" ")).toBe(names);
  expect(startingCode(files, { kind: "blank", given: [] })[0].text).not.toContain("SECRET");
});

test("a blank keeps the indentation and the line ends, and returns a value where 0 is one", () => {
  const crlf = (text: string) => text.replaceAll("\n", "\r\n");
  const text = crlf("struct A {\n\tA *f() {\n\t\tx;\n\t}\n\tvoid g() {\n\t\ty;\n\t}\n};\n");
  const [blank] = startingCode([{ name: "a.cpp", text }], { kind: "blank", given: [] });
  expect(blank.text).toBe(
    text.replace("x;", crlf("// TODO\n\t\treturn 0;")).replace("y;", "// TODO"),
  );
});
