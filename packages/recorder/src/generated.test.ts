import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordBothWays } from "./testing/both-ways";
import { runWithGcc } from "./testing/gcc";
import { resultOf } from "./testing/run";

const INTEGERS = ["char", "short", "int", "long", "long long"]
  .flatMap((name) => [`signed ${name}`, `unsigned ${name}`])
  .concat("char", "_Bool");

function expectSameAsGcc(lines: string[]) {
  const files = [{ name: "main.c", text: lines.join("\n") }];
  const { stdout, findings } = resultOf(recordBothWays(files));
  expect(stdout).toBe(runWithGcc(files, ["-w", "-fwrapv"]).stdout);
  expect(findings.filter(({ kind }) => kind !== "signed-overflow")).toEqual([]);
}

describe("generated integer expressions agree with gcc", () => {
  const EDGES = [7, 8, 15, 16, 31, 32, 63, 64].flatMap((bits) => {
    const power = 1n << BigInt(bits);
    return [power - 1n, power, -power];
  });

  const type = fc.constantFrom(...INTEGERS);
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
    expectSameAsGcc([
      "#include <stdio.h>",
      '#define SHOW(e) printf("%d: %zu %llx\\n", __LINE__, sizeof(e), (unsigned long long)(e))',
      ...variables.map(([name, value], n) => `#define C${n} ((${name})${value})`),
      ...variables.map(([name], n) => `${name} v${n} = C${n};`),
      "int main(void) {",
      ...lines,
      "}",
    ]);
  });
});

test("generated structs and unions are laid out as gcc lays them out", () => {
  const COUNT = 150;
  const bitsOf = (type: string) =>
    type === "_Bool" ? 1 : 8 << ["char", "short", "int", "long"].findIndex((w) => type.includes(w));

  /** `show` prints where the member lies: a bit-field has no offset, so its bits are set. */
  const member = (earlier: number) =>
    fc.oneof(
      fc
        .tuple(
          fc.oneof(
            fc.constantFrom(...INTEGERS, "float", "double", "long double", "void *", "enum Way"),
            fc.nat(Math.min(earlier, 20)).map((n) => `T${n}`),
          ),
          fc.constantFrom("", "", "[1]", "[3]", "[2][3]"),
        )
        .map(([type, lengths]) => ({ text: `${type} NAME${lengths};`, show: "OFFSET" })),
      fc.tuple(fc.constantFrom(...INTEGERS), fc.nat(64), fc.nat(4)).map(([type, bits, odds]) => {
        const width = bits % (bitsOf(type) + 1);
        const isNamed = width > 0 && odds > 0;
        return { text: `${type} ${isNamed ? "NAME" : ""} : ${width};`, show: isNamed && "BITS" };
      }),
    );

  const records = Array.from({ length: COUNT }, (_, n) => {
    const shape = fc.tuple(fc.nat(4), fc.array(member(n), { minLength: 1, maxLength: 6 }));
    const [[odds, members]] = fc.sample(shape, { seed: n, numRuns: 1, unbiased: true });
    const name = `T${n + 1}`;
    const body = members.map(({ text }, i) => text.replace("NAME", `m${i}`)).join(" ");
    return {
      definition: `typedef ${odds > 0 ? "struct" : "union"} { ${body} char last; } ${name};`,
      shows: [
        `SIZE(${name});`,
        ...members.map(({ show }, i) => (show ? `${show}(${name}, m${i});` : "")),
      ],
    };
  });

  expectSameAsGcc([
    "#include <stddef.h>",
    "#include <stdio.h>",
    '#define SIZE(T) printf("\\n" #T " %zu %zu %zu:", sizeof(T), _Alignof(T), offsetof(T, last))',
    '#define OFFSET(T, m) printf(" %zu", offsetof(T, m))',
    "#define BITS(T, m) { static T t; t.m = -1; dump((void *)&t, sizeof t, t.m); }",
    "enum Way { UP }; typedef struct { char c; } T0;",
    "void dump(unsigned char *bytes, int size, long value) {",
    '  for (int i = 0; i < size; i++) if (bytes[i]) printf(" %d=%x", i, bytes[i]);',
    '  printf(" (%ld)", value);',
    "}",
    ...records.map(({ definition }) => definition),
    "int main(void) {",
    ...records.flatMap(({ shows }) => shows),
    "}",
  ]);
});
