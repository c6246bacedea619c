import { expect, test } from "vitest";
import { compileWatch, evaluateWatch, watchHolds, type WatchMemory } from "../index";
import { programOf } from "../testing/compiling";

const { main } = programOf(`
  typedef struct { int row, col; } Cell;
  enum { WALL = 7 };
  extern int absent;
  #define AT(c) grid[(c).row][(c).col]
  #define N 2
  int grid[N][3];
  int main(void) {
    Cell cell;
    int *p, *none = 0;
  #undef N
  #define N 9
    int later = 1;
  }
  int below;`);

const [first, second] = main.instructions.flatMap((one) =>
  one.kind === "step" ? one.point.scope : [],
);

const pointer = (block: bigint, address: bigint) => (block << 32n) | address;
const PLACES: Record<string, bigint> = {
  grid: pointer(1n, 100n),
  cell: pointer(2n, 200n),
  p: pointer(3n, 300n),
  none: pointer(4n, 400n),
  below: pointer(5n, 500n),
};
const CONTENTS = new Map([
  [pointer(1n, 120n), 7n],
  [pointer(2n, 200n), 1n],
  [pointer(2n, 204n), 2n],
  [pointer(3n, 300n), pointer(1n, 112n)],
  [pointer(4n, 400n), 0n],
]);
const memory: WatchMemory = {
  addressOf: ({ name }) => PLACES[name ?? ""],
  load(at) {
    const value = CONTENTS.get(at);
    if (value === undefined) throw new RangeError("unreadable");
    return value;
  },
};

function watch(text: string, scope = first) {
  const result = compileWatch(text, scope);
  if ("finding" in result) throw new Error(result.finding.problem);
  return result.watch;
}

test.each([
  ["AT(cell) == WALL", 1n],
  ["p[2] * -N", -14n],
  ["(unsigned char)-cell.row + sizeof(Cell)", 263n],
  ["p + 1", pointer(1n, 116n)],
  ["p - grid[0]", 3n],
  ["&grid[2] > grid && p < &cell.row", 1n],
  ["none && *none", 0n],
  ["none ? 1 / 0 : 5", 5n],
])("%s has a value", (text, value) => {
  expect(evaluateWatch(watch(text), memory)).toMatchObject({ kind: "value", value });
});

test.each([
  ["cell", PLACES.cell],
  ["below", PLACES.below],
  ["grid[cell.row]", pointer(1n, 112n)],
  ["*none", 0n],
])("%s is a place, and is not loaded", (text, at) => {
  expect(evaluateWatch(watch(text), memory)).toMatchObject({ kind: "place", pointer: at });
});

test.each([
  ["grid[0][3]", "out-of-bounds"],
  ["grid[-1]", "out-of-bounds"],
  ["1 % (cell.row - 1)", "division-by-zero"],
])("%s is invalid", (text, reason) => {
  expect(evaluateWatch(watch(text), memory)).toEqual({ kind: "invalid", reason });
});

test.each([
  ["main()", "watch-effect"],
  ["cell.row = 1", "watch-effect"],
  ["p++", "watch-effect"],
  ['"text"', "watch-literal"],
  ["later", "undeclared"],
  ["absent", "undefined-variable"],
  ["cell cell", "expected-end"],
  ["", "unexpected-end"],
])("%s is refused, each time", (text, problem) => {
  expect(() => watch(text)).toThrow(problem);
  expect(() => watch(text)).toThrow(problem);
});

test("macros are those in force at the step", () => {
  const values = [first, second].map((scope) => evaluateWatch(watch("N", scope), memory));
  expect(values).toMatchObject([{ value: 2n }, { value: 9n }]);
});

test("a condition holds if it is valid and not zero", () => {
  const texts = ["cell.row", "p", "none", "cell.col > 2", "grid[9][9]"];
  expect(texts.filter((text) => watchHolds(watch(text), memory))).toEqual(["cell.row", "p"]);
});

test("what the memory throws passes through", () => {
  expect(() => evaluateWatch(watch("*none + 1"), memory)).toThrow(RangeError);
});
