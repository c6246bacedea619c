import { describe, expect, test } from "vitest";
import { recordBothWays } from "./testing/both-ways";
import { runWithGcc } from "./testing/gcc";
import { programsIn } from "./testing/programs";
import { resultOf, runC } from "./testing/run";

describe("a correct program behaves as under gcc", () => {
  test.each([...programsIn("pass"), ...programsIn("cpp")])("$name", ({ files, input }) => {
    expect(resultOf(recordBothWays(files, { input, isInputClosed: true }))).toEqual({
      ...runWithGcc(files, ["-w"], input),
      status: "exited",
      findings: [],
    });
  });
});

describe("the arguments of main", () => {
  const echo = `#include <stdio.h>
    int main(int argc, char **argv) { while (*++argv) printf("[%s]", *argv); return argc; }`;

  test.each([
    [undefined, "", 1],
    ["  8\t-n  迷宫 ", "[8][-n][迷宫]", 4],
    [`"two words" '' a"b c"d it's`, "[two words][][ab cd][it's]", 5],
  ])("are split as a shell splits %s", (args, stdout, exitCode) => {
    expect(runC(echo, { args })).toMatchObject({ stdout, exitCode, findings: [] });
  });

  test("end where argv does", () => {
    const { findings } = runC("int main(int argc, char **argv) { return *argv[2]; }", {
      args: "a",
    });
    expect(findings).toMatchObject([{ kind: "null-dereference" }]);
  });
});
