import { expect, it } from "vitest";
import { formatMaze, parseOwnMaze } from "./index";

it("writes what it read", () => {
  const text = "#S#E\n#..E\n";
  expect(formatMaze(parseOwnMaze(text))).toBe(text);
});

it.each(["", "S.E\n##", "S?E", "S..", "SSE"])("throws on %j", (text) => {
  expect(() => parseOwnMaze(text)).toThrow();
});
