// What a finding knows, besides its kind and its line.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordC } from "./testing/run";

const onLine = (line: number) => ({ at: { line } });

test.each<[string, object]>([
  ["out-of-bounds/write-past-row.c", { array: "maze[0]", index: 3, length: 3, access: "write" }],
  [
    "out-of-bounds/size-of-the-pointer.c",
    { pointer: "cell", size: 8, elementSize: 12, allocated: onLine(6) },
  ],
  ["out-of-bounds/string-too-long.c", { by: "strcpy", length: 5, size: 4, variable: "name" }],
  [
    "use-after-free/kept-across-realloc.c",
    { pointer: "first", allocated: onLine(4), freed: { ...onLine(6), by: "realloc" } },
  ],
  ["use-after-return/local-array.c", { variable: { ...onLine(2), name: "cells" } }],
  [
    "double-free/two-aliases.c",
    { freed: onLine(8), shared: { holders: ["path.items", "best.items"], joined: onLine(7) } },
  ],
  ["stack-overflow/no-marks.c", { function: "search", reason: "depth" }],
  ["stack-overflow/large-local.c", { function: "solve", reason: "large-frame" }],
  ["assertion/pop-from-empty.c", { expression: "top > 0" }],
  ["leak/overwritten-pointer.c", { blocks: 2, bytes: 16 }],
  [
    "shared-buffer/member-assigned.c",
    { holders: ["path.items", "best.items"], joined: onLine(13) },
  ],
])("%s", (name, facts) => {
  const text = readFileSync(new URL(`../programs/findings/${name}`, import.meta.url), "utf8");
  expect(recordC(text).findings).toMatchObject([facts]);
});
