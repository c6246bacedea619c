import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runC, runWithGcc } from "./testing/run";

const PROGRAMS = new URL("../programs/pass/", import.meta.url);

function expectSameAsGcc(source: Parameters<typeof runC>[0]) {
  expect(runC(source)).toEqual({ ...runWithGcc(source), status: "exited", findings: [] });
}

describe("a correct program behaves as under gcc", () => {
  test.each(readdirSync(PROGRAMS))("%s", (name) => {
    expectSameAsGcc([{ name, text: readFileSync(new URL(name, PROGRAMS), "utf8") }]);
  });

  test("units share what is extern and keep what is static", () => {
    const header = `#pragma once
      typedef struct { int row, col; } Cell;
      extern Cell start;
      extern int steps[];
      Cell next(Cell cell);
      static int own = 1;
      static inline int bump(void) { return own++; }`;
    const main = `#include <stdio.h>
      #include "cell.h"
      #include "cell.h"
      static int secret(void) { return 1; }
      int main(void) {
        Cell cell = next(next(start));
        printf("%d %d %d %d %d", cell.row, cell.col, steps[1], bump(), secret());
      }`;
    const other = `#include "cell.h"
      Cell start = {1, 2};
      int steps[2];
      static int secret(void) { return 10; }
      Cell next(Cell cell) { steps[1]++; return (Cell){cell.row + bump(), cell.col + secret()}; }`;
    expectSameAsGcc([
      { name: "cell.h", text: header },
      { name: "main.c", text: main },
      { name: "cell.c", text: other },
    ]);
  });
});

describe("generated integer expressions agree with gcc", () => {
  const TYPES = ["char", "short", "int", "long", "long long"]
    .flatMap((name) => [`signed ${name}`, `unsigned ${name}`])
    .concat("char", "_Bool");
  const EDGES = [7, 8, 15, 16, 31, 32, 63, 64].flatMap((bits) => {
    const power = 1n << BigInt(bits);
    return [power - 1n, power, -power];
  });

  const type = fc.constantFrom(...TYPES);
  const bits = fc
    .oneof(fc.constantFrom(...EDGES), fc.bigInt(-9n, 9n), fc.bigInt(0n, 2n ** 64n))
    .map((value) => `0x${BigInt.asUintN(64, value).toString(16)}`);
  const variables = fc.sample(fc.tuple(type, bits), { seed: 1, numRuns: 60 });

  // `V(n)` is a variable in one copy of an expression and a constant in the other, which is folded.
  const { expression } = fc.letrec<{ expression: string }>((tie) => {
    const operand = tie("expression");
    const binary = fc.constantFrom(..."+ - * & | ^ < <= > >= == != && ||".split(" "));
    const unary = fc.oneof(
      fc.constantFrom("-", "+", "~", "!"),
      type.map((name) => `(${name})`),
    );
    const spelt = (parts: unknown[]) => `(${parts.join(" ")})`;
    return {
      expression: fc.oneof(
        { maxDepth: 4, depthSize: "max" },
        fc.nat(variables.length - 1).map((n) => `V(${n})`),
        fc.tuple(unary, operand).map(spelt),
        fc.tuple(operand, binary, operand).map(spelt),
        fc.tuple(operand, binary, operand).map(spelt),
        fc.tuple(operand, fc.constantFrom("<<", ">>"), fc.nat(31)).map(spelt),
        // The divisor is never 0 or -1, which would trap.
        fc
          .tuple(operand, fc.constantFrom("/", "%"), operand)
          .map(([left, operator, right]) => `(${left} ${operator} ((${right} | 2) & ~1))`),
        fc.tuple(operand, operand, operand).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
      ),
    };
  });

  test("at run time, folded, and in compound assignments", () => {
    const update = fc.constantFrom("+=", "-=", "*=", "&=", "|=", "^=");
    const cases = fc.sample(fc.tuple(expression, type, update), { seed: 2, numRuns: 600 });
    const lines = cases.map(([text, name, operator]) => {
      const [live, folded] = ["v$1", "C$1"].map((form) => text.replace(/V\((\d+)\)/g, form));
      return `SHOW(${live}); SHOW(${folded}); { ${name} x = 77; x ${operator} ${live}; SHOW(x); }`;
    });
    const source = [
      "#include <stdio.h>",
      '#define SHOW(e) printf("%d: %zu %llx\\n", __LINE__, sizeof(e), (unsigned long long)(e))',
      ...variables.map(([name, value], n) => `#define C${n} ((${name})${value})`),
      ...variables.map(([name], n) => `${name} v${n} = C${n};`),
      "int main(void) {",
      ...lines,
      "}",
    ].join("\n");

    const { stdout, findings } = runC(source);
    expect(stdout).toBe(runWithGcc(source, ["-w", "-fwrapv"]).stdout);
    expect(findings.filter(({ kind }) => kind !== "signed-overflow")).toEqual([]);
  });
});
