import { describe, expect, test } from "vitest";
import { disassemble } from "./index";
import { compileC, programOf } from "./testing/compiling";

const MANY = 20_000;
const MAIN = "\nint main(void) {}";
const inMain = (body: string) => `int n, *p, a[2]; int f(int x) {} int main(void) { ${body} }`;
const many = (text: string, count = MANY) => text.repeat(count);
const numbered = (line: (i: number) => string, count = MANY) =>
  Array.from({ length: count }, (_, i) => line(i)).join("\n");

describe("what is too much is refused, once", () => {
  const DEEP = "nesting-too-deep";
  test.each([
    ["brackets", DEEP, inMain(`${many("(")}1${many(")")};`)],
    ["blocks", DEEP, inMain(many("{") + many("}"))],
    ["ifs", DEEP, inMain(`${many("if (n) ")};`)],
    ["prefixes", DEEP, inMain(`${many("!(int)")}n;`)],
    ["assignments", DEEP, inMain(`${many("n = ")}1;`)],
    ["conditionals", DEEP, inMain(`${many("n ? 1 : ")}1;`)],
    ["calls", DEEP, inMain(`${many("f(")}1${many(")")};`)],
    ["initialisers", DEEP, `int n = ${many("{")}1${many("}")};`],
    ["declarators", DEEP, `int ${many("(")}n${many(")")};`],
    ["stars", DEEP, `int ${many("*")}n;`],
    ["structs", DEEP, many("struct { ")],
    ["typedefs", DEEP, `typedef int T0;${numbered((i) => `typedef T${i} T${i + 1}[1];`)}`],
    ["members", DEEP, `struct S0 {};${numbered((i) => `struct S${i + 1} { struct S${i} s; };`)}`],
    ["macro calls", DEEP, `#define F(x) x\n${many("F(", 300)}1${many(")", 300)}`],
    ["a sum", "expression-too-long", inMain(`n${many(" + n")};`)],
    ["commas", "expression-too-long", inMain(`n${many(", n")};`)],
    ["postfixes", "expression-too-long", inMain(`p${many("[0]")};`)],
    ["a condition", "bad-directive", `#if 1${many(" + 1")}\n#endif`],
    ["arguments", "too-many-arguments", inMain(`f(1${many(", 1")});`)],
    ["an include", "includes-too-deep", '#include "main.c"'],
    [
      "a macro",
      "expansion-too-large",
      `${numbered((i) => `#define M${i} M${i + 1} M${i + 1}`, 60)}\nM0`,
    ],
    ["an array", "object-too-large", `int a[1 << 20][1 << 20];${MAIN}`],
    ["a designator", "object-too-large", `int a[] = {[1 << 30] = 1};${MAIN}`],
    ["statics", "statics-too-large", `char a[80 << 20], b[80 << 20];${MAIN}`],
    ["the source", "source-too-large", many(" ", 9 << 20)],
  ])("%s", (_, problem, source) => {
    expect(compileC(source).findings).toMatchObject([{ problem }]);
  });
});

describe("what is merely long or deep compiles", () => {
  test.each([
    ["an else-if chain", inMain(`${many("if (n) n++; else ")};`)],
    ["case labels", inMain(`switch (n) { ${numbered((i) => `case ${i}:`)} ; }`)],
    [
      "locals and labels",
      inMain(numbered((i) => `int v${i} = ${i}; l${i}: goto l${i + 1};`) + `l${MANY}:;`),
    ],
    ["a chain of macros", `${numbered((i) => `#define M${i} M${i + 1}`)}\nint M0;${MAIN}`],
    ["the longest sum", inMain(`n = (char)n${many(" + f(n)", 390)};`)],
    ["the longest condition", inMain(`if (n${many(" && a[n]", 390)});`)],
    ["the deepest calls", inMain(`${many("f(", 195)}1${many(")", 195)};`)],
    ["the deepest loops", inMain(`${many("for (;;) {", 95)}${many("}", 95)}`)],
  ])("%s", (_, source) => {
    expect(disassemble(programOf(source))).toContain("main():");
  });

  test("a maze of a million cells", () => {
    const row = `{${many("0, 1, ", 512)}},\n`;
    const [maze] = programOf(`int maze[1024][1024] = {${many(row, 1024)}};${MAIN}`).statics;
    expect(new Int32Array(maze.bytes.buffer).reduce((sum, cell) => sum + cell)).toBe(512 * 1024);
  });
});
