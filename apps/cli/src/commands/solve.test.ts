import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { mazestep } from "../testing/mazestep";

const folder = mkdtempSync(join(tmpdir(), "mazestep-solve-"));
afterAll(() => rmSync(folder, { recursive: true }));

function solve(content: string | Buffer, flags = "") {
  const path = join(folder, "maze.txt");
  writeFileSync(path, content);
  return mazestep(["solve", path, ...flags.split(" ").filter(Boolean)]);
}

it("draws the route and says how long it is", () => {
  expect(solve("S.#\n#.E\n")).toEqual({
    status: 0,
    stdout: "S*#\n#*E\n\nThe shortest route has 4 cells, from (0,0) to (1,2).\n",
    stderr: "",
  });
});

it("succeeds when there is no route, and says so", () => {
  expect(solve("S#E")).toMatchObject({ status: 0, stdout: expect.stringContaining("no route") });
  expect(JSON.parse(solve("S#E", "--json").stdout).route).toEqual([]);
});

it("names each assumption and its flag on standard error, leaving the JSON clean", () => {
  const { stdout, stderr } = solve("0 0 1\n1 0 0\n", "--json");
  expect(JSON.parse(stdout).route).toHaveLength(4);
  expect(stderr).toMatch(/“1” is a wall.*--wall.*\n.*\(0,0\).*--entry.*\n.*\(1,2\).*--exit/);
});

it("takes the wall, the entry and several exits from flags", () => {
  const flags = "--wall 0 --entry 0,1 --exit 1,2 --exit 0,0 --json";
  expect(solve("1 1 0\n0 1 1\n", flags)).toEqual({
    status: 0,
    stdout: '{"rows":2,"cols":3,"entry":[0,1],"exits":[[1,2],[0,0]],"route":[[0,1],[0,0]]}\n',
    stderr: "",
  });
});

it("reads a GBK file once it is told the encoding", () => {
  const file = Buffer.concat([Buffer.from("c3d4b9ac", "hex"), Buffer.from("\nS.#\n#.E\n")]);
  expect(solve(file)).toMatchObject({ status: 2, stderr: expect.stringContaining("--encoding") });
  expect(solve(file, "--encoding gbk")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("迷宫"),
  });
});

it.each([
  ["", "", /is empty/],
  ["PK\x03\x04\x14\0", "", /save it as CSV/],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), "--encoding gbk", /save it as CSV/],
  ["S.#\n#?E", "", /Line 2, column 2: “\?”/],
  ["S.#\n#.\n#.E", "", /line 2 is 2 long/],
  ["S.#\n#.E", "--entry 0,2", /\(0,2\) is on a wall.*--entry/],
  ["S.#\n#.E", "--exit 2", /such as 6,1/],
  ["S.#\n#.E", "--wall ##", /one character/],
])("refuses %j %s with a sentence", (content, flags, sentence) => {
  const { status, stdout, stderr } = solve(content, flags);
  expect(status).not.toBe(0);
  expect(stdout).toBe("");
  expect(stderr).toMatch(sentence);
});
