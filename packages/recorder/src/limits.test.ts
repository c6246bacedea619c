import { describe, expect, test } from "vitest";
import { recordC, runC } from "./testing/run";
import { INTERVAL } from "./time/checkpoints";

const HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
const MEGABYTE = 1 << 20;

describe("a run that never ends keeps its history", () => {
  test("while (1); stops at the limit of steps, and goes on from there with a higher one", () => {
    const source = "int main(void) {\n  int top = 7;\n  while (1);\n}";
    const recording = recordC(source, { maxSteps: 3 * INTERVAL + 5 });
    expect(recording.ending).toEqual({ status: "limit", of: "steps" });
    expect(recording.length).toBe(3 * INTERVAL + 5);
    expect(recording.moment(recording.length).point.at.line).toBe(3);
    expect(recording.moment(2).point.at.line).toBe(2);
    expect(recordC(source, { maxSteps: 6 * INTERVAL }).length).toBe(6 * INTERVAL);
  });

  test.each([
    ["an empty for", "for (;;);"],
    ["a goto to itself", "again: goto again;"],
    ["an empty do", "do {} while (1);"],
  ])("%s takes steps too", (_, body) => {
    const { ending } = recordC(`int main(void) { ${body} }`, { maxSteps: 1000 });
    expect(ending).toEqual({ status: "limit", of: "steps" });
  });

  test("endless recursion overflows the stack, with every call still there", () => {
    const recording = recordC("void walk(int n) { walk(n + 1); }\nint main(void) { walk(2); }");
    expect(recording.findings).toMatchObject([{ kind: "stack-overflow", function: "walk" }]);
    const argumentAt = (step: number) =>
      recording.read(step, (reader) => {
        const { top, depth } = reader;
        return { depth, n: top && reader.number(reader.local(top, top.code.parameters[0])) };
      });
    expect(argumentAt(recording.length)).toEqual({ depth: 250_000, n: 250_000 });
    expect(argumentAt(3)).toEqual({ depth: 2, n: 2 });
    expect(argumentAt(200_001)).toEqual({ depth: 100_001, n: 100_001 });
  });

  test("endless output stops at 8 MB", () => {
    const { ending, output } = recordC(
      `${HEADERS}int main(void) { for (;;) printf("%4096d", 1); }`,
    );
    expect(ending).toEqual({ status: "limit", of: "output" });
    expect(output.bytes.length).toBe(8 * MEGABYTE);
  });

  test("one enormous conversion is refused before it is built", () => {
    const { ending } = recordC(`${HEADERS}int main(void) { printf("%2000000000d", 1); }`);
    expect(ending).toEqual({ status: "limit", of: "output" });
  });
});

test("100,000 calls deep, a search returns the right answer", () => {
  const { stdout, findings } = runC(`${HEADERS}
    typedef struct { int row, col; } Cell;
    long walk(Cell cell, const int *above) {
      Cell up = {cell.row - 1, cell.col}, down = {cell.row + 1, cell.col};
      Cell left = {cell.row, cell.col - 1}, right = {cell.row, cell.col + 1};
      int mark = *above + 1;
      return mark == 100000 ? right.col : mark + walk(right, &mark);
    }
    int main(void) { int none = 0; printf("%ld", walk((Cell){0, 0}, &none)); }`);
  expect({ stdout, findings }).toEqual({ stdout: "5000050000", findings: [] });
});

describe("past the limit of the heap", () => {
  test.each([
    "malloc(65 << 20)",
    "malloc(-1)",
    "calloc(1UL << 40, 1UL << 40)",
    "realloc(NULL, 1UL << 32)",
  ])("%s is NULL", (call) => {
    expect(runC(`${HEADERS}int main(void) { return ${call} == NULL; }`).exitCode).toBe(1);
  });

  test("malloc fails, and succeeds again after a free", () => {
    const { stdout } = runC(`${HEADERS}
      void *blocks[100];
      int main(void) {
        int count = 0;
        while ((blocks[count] = malloc(8 << 20))) count++;
        free(blocks[0]);
        printf("%d %d", count, (blocks[0] = malloc(8 << 20)) != NULL);
      }`);
    expect(stdout).toBe("8 1");
  });

  test("a block that doubles reaches 32 MB", () => {
    const { stdout } = runC(`${HEADERS}
      int main(void) {
        int size = 16;
        for (void *block = NULL; (block = realloc(block, 2 * size)); ) size *= 2;
        printf("%d", size);
      }`);
    expect(Number(stdout)).toBe(32 * MEGABYTE);
  });
});

describe("a stale pointer is caught however often its slot was reused", () => {
  test.each([1023, 1024, 1025, 2048])("a variable's, %i times", (times) => {
    const { findings } = runC(`int *stale;
      int visit(int n) {
        int inner = n;
        if (n == 0) stale = &inner;
        return n == ${times} ? *stale : 0;
      }
      int main(void) { for (int n = 0; n <= ${times}; n++) visit(n); }`);
    expect(findings).toMatchObject([{ kind: "use-after-return" }]);
  });

  // Two blocks of this size take turns.
  test.each([2047, 2048, 2049, 4096])("a block's, after %i others", (others) => {
    const { findings } = runC(`${HEADERS}int main(void) {
        char *stale = malloc(65536), *live = stale;
        for (int n = 0; n < ${others}; n++) { free(live); live = malloc(65536); }
        *stale = 1;
      }`);
    expect(findings).toMatchObject([{ kind: "use-after-free" }]);
  });

  test("while the variables above and below a spent slot stay sound", () => {
    const { stdout, findings } = runC(`${HEADERS}
      void count(int depth, int *total) {
        int own = 1;
        if (depth > 0) count(depth - 1, &own);
        *total += own;
      }
      int main(void) {
        int total = 0;
        for (int n = 0; n < 5000; n++) count(n % 5, &total);
        printf("%d", total);
      }`);
    expect({ stdout, findings }).toEqual({ stdout: "15000", findings: [] });
  });
});

describe("a full heap", () => {
  test("joins freed blocks into a larger one, and splits them into smaller ones", () => {
    const { stdout, findings } = runC(`${HEADERS}int main(void) {
      int megabytes[] = {10, 20, 30, 40, 2, 60};
      for (int i = 0; i < 6; i++) {
        char *block = malloc(megabytes[i] << 20);
        printf("%d", block != NULL);
        free(block);
      }
      char *one = malloc(20 << 20), *other = malloc(20 << 20);
      one[0] = one[(20 << 20) - 1] = 1;
      other[0] = other[(20 << 20) - 1] = 2;
      printf(" %d %d %d", one[0] + one[(20 << 20) - 1], other[0], malloc(20 << 20) != NULL);
      free(one);
      free(other);
    }`);
    expect([stdout, findings]).toEqual(["111111 2 2 0", []]);
  });

  test("is named as the cause of the null pointer that it gave", () => {
    const { findings } = runC(`${HEADERS}int main(void) { *(char *)malloc(100 << 20) = 1; }`);
    expect(findings).toMatchObject([{ kind: "null-dereference", refusal: { by: "malloc" } }]);
  });
});
