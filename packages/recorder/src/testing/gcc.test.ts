import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { buildWithGcc, runWithGcc } from "./gcc";

const returning = (value: string) => [
  { name: "main.c", text: '#include "value.h"\nint main(void) { int unused; return VALUE; }' },
  { name: "value.h", text: `#define VALUE ${value}` },
];

test("the same program is built once", () => {
  const build = () => statSync(buildWithGcc(returning("1"), ["-w"])).ino;
  expect(build()).toBe(build());
});

test("a change to a header or a flag gives another build", () => {
  expect(runWithGcc(returning("1")).exitCode).toBe(1);
  expect(runWithGcc(returning("N"), ["-DN=2"]).exitCode).toBe(2);
  expect(runWithGcc(returning("N"), ["-DN=3"]).exitCode).toBe(3);
  expect(runWithGcc(returning("4")).exitCode).toBe(4);
  expect(() => runWithGcc(returning("1"), ["-Wall", "-Werror"])).toThrow("unused");
});
