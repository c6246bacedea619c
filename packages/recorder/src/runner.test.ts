import { expect, test } from "vitest";
import { finish, Runner } from "./index";
import { recordC } from "./testing/run";

test("a run has the same findings, whatever the runner has run before", () => {
  const text = `#include <stdio.h>
    #include <stdlib.h>
    typedef struct { int *items; } List;
    int main(void) {
      List list = { calloc(4, 4) }, alias = list;
      alias.items[0] = 1;
      int n;
      scanf("%d", &n);
      for (int i = 0; i < n; i++);
      while (n != 20000);
    }`;
  const { program } = recordC(text, { maxSteps: 1 });
  function findingsOf(...inputs: string[]) {
    const runner = new Runner(program, []);
    for (const input of inputs) finish(runner.run({ input, maxSteps: 60_000 }));
    return runner.findings;
  }
  expect(findingsOf("1").map(({ kind }) => kind)).toEqual(["shared-buffer", "endless-loop"]);
  expect(findingsOf("20000", "1")).toEqual(findingsOf("1"));
});
