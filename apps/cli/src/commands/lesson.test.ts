import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { mazestep } from "../testing/mazestep";

const cwd = mkdtempSync(join(tmpdir(), "mazestep-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const lesson = (...words: string[]) => mazestep(["lesson", ...words], { cwd });

test("--json gives the scene of the usual lesson", () => {
  const { scene, findings } = JSON.parse(lesson("--variant", "alias", "--json").stdout);
  expect(Object.keys(scene)).toEqual(["calls", "maxDepth", "marks", "route"]);
  expect([scene.calls, scene.maxDepth, scene.route.at(-1)]).toEqual([28, 15, [4, 5]]);
  expect(findings).toMatchObject([{ kind: "shared-buffer" }]);
});

test("a lesson with no maze runs and is exported, and refuses a maze's flags", () => {
  expect(lesson("merge-sort", "--variant", "off-by-one").stdout).toBe("3 4 1 5 6 2 \n");
  expect(lesson("queens", "--export", "queens").stdout.trim()).toBe(join("queens", "main.c"));
  expect(lesson("queens", "--size", "9")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("queens has no maze. Leave out --size."),
  });
});

test("a maze file may have several exits", () => {
  writeFileSync(join(cwd, "maze.txt"), "E...S.E\n#######\n");
  expect(JSON.parse(lesson("--maze", "maze.txt", "--json").stdout).scene.route).toEqual([
    [0, 4],
    [0, 5],
    [0, 6],
  ]);
});

test("a seed picks the random maze", () => {
  for (const name of ["random-maze", "explicit-stack"]) {
    const [first, again, other] = ["5", "5", "6"].map(
      (seed) => lesson(name, "--seed", seed).stdout,
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  }
});

test("--export writes a folder that gcc compiles, and never over an edit", () => {
  expect(lesson("breadth-first", "--export", "out").status).toBe(0);
  execFileSync("gcc", ["-Wall", "-Werror", "out/main.c", "-o", "program"], { cwd });
  expect(execFileSync(join(cwd, "program"), { encoding: "utf8" })).toBe(
    lesson("breadth-first").stdout,
  );

  writeFileSync(join(cwd, "out/main.c"), "mine");
  expect(lesson("breadth-first", "--export", "out").status).toBe(2);
  expect(readFileSync(join(cwd, "out/main.c"), "utf8")).toBe("mine");
});

test("an exported maze.h is read back with its own entry and exits", () => {
  const drawn = "E..#.\n.#S..\n...#E\n";
  writeFileSync(join(cwd, "drawn.txt"), drawn);
  lesson("--maze", "drawn.txt", "--export", "drawn");
  const solved = (path: string) => mazestep(["solve", path, "--json"], { cwd }).stdout;
  expect(JSON.parse(solved("drawn/maze.h"))).toMatchObject({ rows: 3, entry: [1, 2] });
  expect(solved("drawn/maze.h")).toBe(solved("drawn.txt"));
});

test.each([
  [["nonsense"], "shortest-route"],
  [["--variant", "nonsense"], "alias-free"],
  [["--maze", "nonsense"], "long-detour"],
])("%j is refused with the choices", (words, choice) => {
  expect(lesson(...words)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(choice),
  });
});

test.each([
  [["--maze", "loop", "--size", "9"], "--size is for a random maze"],
  [["--maze", "loop", "--entry", "1,1"], "for a maze file"],
  [["random-maze", "--exit", "3,3"], "for a maze file"],
])("%j is refused, since a flag would do nothing", (words, cause) => {
  expect(lesson(...words)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("play prints only the result when it is piped", () => {
  const { stdout } = mazestep(["play", "--maze", "article"]);
  expect(stdout).toBe(
    "directions: up up right right right down right right\ncells: (6,1) (5,1) (4,1) (4,2) (4,3) (4,4) (5,4) (5,5) (5,6)\n",
  );
});
