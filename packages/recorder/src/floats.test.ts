import fc from "fast-check";
import { expect, test } from "vitest";
import { recordBothWays } from "./testing/both-ways";
import { resultOf, runWithGcc } from "./testing/run";

const digits = fc.bigInt(0n, 2n ** 64n - 1n);
const sign = fc.constantFrom("", "", "-");
const literal = fc
  .tuple(
    sign,
    fc.oneof(
      fc.tuple(digits, fc.integer({ min: -40, max: 10 })).map(([m, e]) => `${m}e${e}L`),
      fc.tuple(digits, fc.integer({ min: -4975, max: 4915 })).map(([m, e]) => `${m}e${e}L`),
      fc
        .tuple(digits, fc.integer({ min: -70, max: 0 }))
        .map(([m, e]) => `0x${m.toString(16)}8p${e}L`),
      fc.constantFrom("0.0L", "1.0L", "0.5L", "LDBL_MAX", "LDBL_MIN", "LDBL_EPSILON", "HUGE_VALL"),
    ),
  )
  .map((parts) => `(${parts.join("")})`);

const HEADERS = ["float", "math", "stdio"].map((name) => `#include <${name}.h>`);

/** The lines that we print, and those that gcc's build does. */
function outputs(lines: string[]) {
  const text = [...HEADERS, ...lines].join("\n");
  return [resultOf(recordBothWays(text)), runWithGcc(text)].map(({ stdout }) => stdout.split("\n"));
}

test("generated expressions with long double agree with gcc, at run time and folded", () => {
  const types = ["long double", "long double", "long double", "double", "float"];
  const variables = [
    ...fc.sample(fc.tuple(fc.constantFrom(...types), literal), {
      seed: 1,
      numRuns: 60,
      unbiased: true,
    }),
    ...fc.sample(
      fc.tuple(
        fc.constantFrom("int", "unsigned", "long", "unsigned long"),
        digits.map((n) => `${n}UL`),
      ),
      { seed: 2, numRuns: 10, unbiased: true },
    ),
  ];
  const { expression } = fc.letrec<{ expression: string }>((tie) => {
    const operand = tie("expression");
    const binary = fc
      .tuple(operand, fc.constantFrom(..."+ - * / + - * / < >= == !=".split(" ")), operand)
      .map(([left, operator, right]) => `((long double)${left} ${operator} ${right})`);
    const unary = fc.constantFrom("-(long double)", "!", "(double)", "(float)(long double)");
    return {
      expression: fc.oneof(
        { maxDepth: 3, depthSize: "max" },
        fc.nat(variables.length - 1).map((n) => `V(${n})`),
        fc.tuple(unary, operand).map((parts) => `(${parts.join("")})`),
        binary,
        binary,
        binary,
      ),
    };
  });
  const shown = fc
    .sample(expression, { seed: 3, numRuns: 400 })
    .flatMap((text) => ["v$1", "C$1"].map((form) => `show(${text.replace(/V\((\d+)\)/g, form)});`));
  const [ours, theirs] = outputs([
    // Which of two NaNs is kept depends on the registers that gcc picks.
    `void show(long double x) {
      if (x != x) puts("nan");
      else printf("%La %.21Lg %.3Le %ld\\n", x, x, x, fabsl(x) < 9e18L ? (long)x : 0);
    }`,
    ...variables.map(
      ([type, value], n) => `#define C${n} ((${type})${value})\n${type} v${n} = C${n};`,
    ),
    `int main(void) {\n${shown.join("\n")}\n}`,
  ]);
  expect(ours).toEqual(theirs);
});

function mathOutputs(calls: string[], format: string) {
  const modest = fc
    .tuple(sign, digits, fc.integer({ min: -24, max: -17 }))
    .map(([s, m, e]) => `${s}${m}e${e}L`);
  const values = fc.sample(fc.oneof(modest, modest, literal), {
    seed: 4,
    numRuns: 60,
    unbiased: true,
  });
  return outputs([
    `long double values[] = {${values.join(", ")}, 0, -0.0L, 1, -1, 2, 0.5, 2.5, -3.5, 10, 27};`,
    "int main(void) {",
    "for (int i = 0; i < 70; i++) {",
    "long double x = values[i], y = values[(7 * i + 3) % 70], angle = fmodl(x, 1e20L), r;",
    ...calls.map((call) => `r = ${call}; printf("%d ${call} ${format}\\n", i, r != r ? NAN : r);`),
    "}}",
  ]);
}

test("the exact functions of long double agree with glibc", () => {
  const [ours, theirs] = mathOutputs(
    [
      ..."sqrt fabs floor ceil trunc round rint".split(" ").map((name) => `${name}l(x)`),
      ..."fmod remainder fmin fmax fdim copysign".split(" ").map((name) => `${name}l(x, y)`),
    ],
    "%La",
  );
  expect(ours).toEqual(theirs);
});

test("the other functions of long double agree with glibc to 17 digits", () => {
  const ofOne =
    "asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 log10 log1p cbrt";
  const [ours, theirs] = mathOutputs(
    [
      ...["sin", "cos", "tan"].map((name) => `${name}l(angle)`),
      ...ofOne.split(" ").map((name) => `${name}l(x)`),
      ...["atan2", "pow", "hypot"].map((name) => `${name}l(x, y)`),
    ],
    "%.18Le",
  );
  const split = (line: string) => /^(.* -?)(\d\.\d+)(e.*)$/.exec(line)?.slice(1) ?? [line, "0", ""];
  const isNear = (line: string, i: number) => {
    const [[a, x, p], [b, y, q]] = [line, theirs[i]].map(split);
    const gap = BigInt(x.replace(".", "")) - BigInt(y.replace(".", ""));
    return a === b && p === q && gap > -10n && gap < 10n;
  };
  expect(ours.map((line, i) => (isNear(line, i) ? theirs[i] : line))).toEqual(theirs);
});
