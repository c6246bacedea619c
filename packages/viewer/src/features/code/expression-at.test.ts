import { expect, test } from "vitest";
import { expressionAt } from "./expression-at";

test.each([
  ["x = pa|th->items[i].row;", "path"],
  ["x = path->it|ems[i].row;", "path->items"],
  ["x = path->items[|i].row;", "i"],
  ["x = path->items[i].r|ow;", "path->items[i].row"],
  ["x = maze[a[0]][cur.col|];", "maze[a[0]][cur.col]"],
  ["x = f(1).r|ow;", null],
  ["x = path.t|op().row;", "path.top()"],
  ["x = path.top().r|ow;", "path.top().row"],
  ["x |= 1;", null],
  ["x = 1; // |x", null],
])("in %s it is %s", (marked, expected) => {
  const line = marked.replace("|", "");
  const found = expressionAt(line, marked.indexOf("|"));
  expect(found && line.slice(found.start, found.end)).toBe(expected);
});
