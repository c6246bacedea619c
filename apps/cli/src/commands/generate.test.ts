import { formatMaze, generateMaze } from "@mazestep/core";
import { expect, it } from "vitest";
import { mazestep } from "../testing/mazestep";

it("prints the 25×25 maze of seed 1 by default", () => {
  const stdout = formatMaze(generateMaze({ rows: 25, cols: 25, seed: 1, loops: 0 }));
  expect(mazestep(["generate"])).toEqual({ status: 0, stdout, stderr: "" });
});

it("takes rows by columns, a seed and loops", () => {
  const { stdout } = mazestep(["generate", "--size", "9x20", "--seed", "7", "--loops", "3"]);
  expect(stdout).toBe(formatMaze(generateMaze({ rows: 9, cols: 20, seed: 7, loops: 3 })));
});

it.each(["4", "9x1025", "9x", "big"])("refuses --size %s and gives the limits", (size) => {
  const { status, stdout, stderr } = mazestep(["generate", "--size", size]);
  expect(status).toBe(2);
  expect(stdout).toBe("");
  expect(stderr).toContain("from 5 to 1024");
});
