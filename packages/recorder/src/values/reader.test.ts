// What other visualisers are reported to get wrong.
import { expect, test } from "vitest";
import { recordC } from "../testing/run";
import { summarise } from "./summary";

/** The program just after the last step on the line marked `// here`. */
function stopped(source: string) {
  const recording = recordC(source);
  const line = source.split("\n").findIndex((text) => text.includes("// here")) + 1;
  let step = recording.length;
  while (recording.moment(step).point.at.line !== line) step--;
  const reader = recording.read(step, (kept) => kept);
  const { top, program } = reader;
  if (!top) throw new Error("No call is in progress");
  const variables = [...top.code.parameters, ...top.code.locals, ...program.statics];
  const datum = (wanted: string) => {
    const variable = variables.find(({ name }) => name === wanted);
    if (!variable) throw new Error(`There is no ${wanted}`);
    return reader.local(top, variable);
  };
  return { reader, top, datum };
}

test("a nested initialiser fills each row, with or without its braces", () => {
  const { reader, datum } = stopped(`
    int braced[2][3] = {{1}, {4, 5}};
    int main(void) {
      int elided[2][3] = {1, 0, 0, 4, 5}; // here
    }`);
  const element = { kind: "integer", name: "int", size: 4, signed: true } as const;
  for (const name of ["braced", "elided"]) {
    expect([...reader.numbers({ ...datum(name), type: element }, 6)]).toEqual([1, 0, 0, 4, 5, 0]);
  }
});

test("a grid sized by a const int has its lengths", () => {
  const { datum } = stopped(`
    int main(void) {
      const int rows = 2, cols = 3;
      int maze[rows][cols];
      maze[1][2] = 1; // here
    }`);
  expect(datum("maze").type).toMatchObject({ length: 2, element: { length: 3 } });
});

test("a parameter that is assigned to has its new value, and the result can be read", () => {
  const { reader, top, datum } = stopped(`
    int next(int row) {
      row += 10;
      return row * 2; // here
    }
    int main(void) { next(1); }`);
  expect(summarise(reader, datum("row"))).toBe("11");
  expect(summarise(reader, reader.resultOf(top))).toBe("22");
});

test("a block outlives the function that allocated it, and keeps its type under a void *", () => {
  const { reader, datum } = stopped(`
    #include <stdlib.h>
    void *create(void) { int *items = malloc(8); return items; }
    int main(void) {
      void *any = create(); // here
      free(any);
    }`);
  expect(reader.block(reader.pointer(datum("any")).block)).toMatchObject({
    isAlive: true,
    heap: { call: { allocates: { name: "int" } } },
  });
});

test("two pointers with one address are no aliases if they come from different arrays", () => {
  const { reader, datum } = stopped(`
    int first[2], second[2];
    int main(void) {
      int *end = first + 2, *start = second; // here
    }`);
  const [end, start] = ["end", "start"].map((name) => reader.pointer(datum(name)));
  expect(end.address).toBe(start.address);
  expect(end.block).not.toBe(start.block);
});

test("a megabyte of comments and a million steps are no trouble", () => {
  const comments = `// ${"maze ".repeat(20)}\n`.repeat(10_000);
  const { ending, length } = recordC(
    `${comments}int main(void) { for (int i = 0; i < 5e5; i++); }`,
  );
  expect(ending?.status).toBe("exited");
  expect(length).toBeGreaterThan(1_000_000);
});
