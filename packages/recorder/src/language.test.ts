import { describe, expect, test } from "vitest";
import { runWithGcc } from "./testing/gcc";
import { programsIn } from "./testing/programs";
import { runC } from "./testing/run";

describe("a correct program behaves as under gcc", () => {
  test.each([...programsIn("pass"), ...programsIn("cpp")])("$name", ({ files, input }) => {
    expect(runC(files, { input, isInputClosed: true })).toEqual({
      ...runWithGcc(files, ["-w"], input),
      status: "exited",
      findings: [],
    });
  });
});
