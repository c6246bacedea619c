import { expect, test } from "vitest";
import { PROGRAMS, studied, studiedText } from "./testing/showing";

test.each([
  ["binary-search.c", "array a"],
  ["bst-insert-and-traversal.c", "tree root"],
  ["factorial.c", undefined],
  ["fibonacci.c", "array memo"],
  ["flood-fill.c", "table image"],
  ["graph-dfs-adjacency-matrix.c", "graph adj"],
  ["hanoi.c", "stacks a"],
  ["knights-tour.c", "table board"],
  ["lcs-table.c", "table dp"],
  ["linked-list-reversal.c", "list head"],
  ["merge-sort.c", "array a"],
  ["permutations.c", "array a"],
  ["queens-board.c", "table board"],
  ["queens.c", "board col"],
  ["quicksort.c", "array a"],
  ["subsets.cpp", "array chosen"],
  ["sudoku.c", "table grid"],
])("%s leads with %s", (name, expected) => {
  const { leading } = studied(`course/${name}`);
  expect(leading && `${leading.kind} ${leading.names[0]}`).toBe(expected);
});

test.each(PROGRAMS.filter((name) => name.endsWith(".c")))(
  "%s takes any choice of picture",
  (name) => {
    const { gallery, recording, sceneAt } = studied(name);
    for (const choice of gallery.options()) {
      const [{ kind }] = gallery.exhibits([choice], false);
      for (const step of [1, recording.length >> 1])
        expect(sceneAt(kind, step, [choice]).kind).toBe(choice.kind);
    }
  },
);

test.each(["none-derived-object.cpp", "none-hanoi-with-names.c", "none-hexadecimal.c"])(
  "%s has no picture",
  (name) => expect(studied(name).kinds).toEqual([]),
);

test("names play no part", () => {
  const { leading } = studiedText(`int stack[4] = {4, 3, 2, 1};
void queens(int top, int row) {
  if (top >= row) return;
  int col = stack[top];
  stack[top] = stack[row];
  stack[row] = col;
  queens(top + 1, row - 1);
}
int main(void) { queens(0, 3); }`);
  expect(leading).toEqual({ kind: "array", names: ["stack"] });
});

test("a choice leads, and one whose variable is gone is passed over", () => {
  const { gallery } = studied("course/permutations.c");
  expect(gallery.options()).toEqual(
    ["array", "board", "stacks"].map((kind) => ({ kind, of: "a", in: "main" })),
  );
  const kindsWith = (of: string) =>
    gallery.exhibits([{ kind: "board", of, in: "main" }], true).map(({ kind }) => kind);
  expect(kindsWith("a")).toEqual(["board", "array"]);
  expect(kindsWith("renamed")).toEqual(["array"]);
});
