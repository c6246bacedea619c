import { expect, test } from "vitest";
import { CLI, mazestep } from "./testing/mazestep";

test.each([
  [["lessn"], "no command called lessn"],
  [["run", "main.c", "--bogus"], "unknown option"],
  [["lesson", "--maze", "loop", "--seed", "3"], "--seed is for a random maze"],
  [["run"], "missing required argument"],
])("%j is a mistake of usage, and not a compile error", (words, cause) => {
  expect(mazestep(words)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a path that the system refuses is named, with the reason in words", () => {
  expect(mazestep(["lesson", "--export", CLI])).toEqual({
    status: 2,
    stdout: "",
    stderr: `mazestep: ${CLI}: file already exists.\n`,
  });
});

test("asking for help is no mistake", () => {
  expect(mazestep(["help", "run"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--max-steps"),
  });
});

test("--version prints the package's", () => {
  expect(mazestep(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
