import { stemOf } from "@mazestep/project";
import { Workbench } from "@mazestep/workbench";
import { expect, test } from "vitest";
import { EXAMPLES, exampleText } from "./examples";
import words from "../../features/programs/words";

const OUTCOMES: Record<string, { stdout: string; findings: string[] }> = {
  "factorial.c": { stdout: "5! = 120\n", findings: [] },
  "hanoi.c": {
    stdout: "1: A -> C\n2: A -> B\n1: C -> B\n3: A -> C\n1: B -> A\n2: B -> C\n1: A -> C\n",
    findings: [],
  },
  "linked-list.c": { stdout: "3\n2\n1\n", findings: [] },
  "shallow-copy.cpp": {
    stdout: "saved: 2\nsaved: 9\n",
    findings: ["shared-buffer", "double-free"],
  },
};

test.each(EXAMPLES)("%s has a title, and does what it is there to show", async (name) => {
  const files = [{ name, text: exampleText(name) }];
  const report = await new Workbench(async () => {}).report({ files });
  expect(words.en).toHaveProperty(stemOf(name));
  expect({
    stdout: new TextDecoder().decode(report?.stdout),
    findings: report?.findings.map(({ kind }) => kind),
  }).toEqual(OUTCOMES[name]);
});
