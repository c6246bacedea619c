import { stemOf } from "@mazestep/project";
import { Workbench } from "@mazestep/workbench";
import { expect, test } from "vitest";
import { EXAMPLES, exampleText } from "./examples";
import words from "../../features/programs/words";

const OUTCOMES: Record<string, { picture?: string; stdout: string; findings?: string[] }> = {
  "factorial.c": { stdout: "5! = 120\n" },
  "graph-search.c": { picture: "graph", stdout: "0 1 2 4 3 5 \n" },
  "hanoi.c": {
    picture: "stacks",
    stdout: "1: A -> C\n2: A -> B\n1: C -> B\n3: A -> C\n1: B -> A\n2: B -> C\n1: A -> C\n",
  },
  "knapsack.c": { picture: "array", stdout: "value 15, items:\n" },
  "linked-list.c": { picture: "list", stdout: "3\n2\n1\n" },
  "shallow-copy.cpp": {
    picture: "array",
    stdout: "saved: 2\nsaved: 9\n",
    findings: ["shared-buffer", "double-free"],
  },
  "subsequence.c": { picture: "table", stdout: "4\n" },
};

test.each(EXAMPLES)("%s has a title, and does what it is there to show", async (name) => {
  const files = [{ name, text: exampleText(name) }];
  const report = await new Workbench(async () => {}).report({ files }, true);
  expect(words.en).toHaveProperty(stemOf(name));
  expect({
    picture: report?.pictures.at(0)?.kind,
    stdout: new TextDecoder().decode(report?.stdout),
    findings: report?.findings.map(({ kind }) => kind),
  }).toEqual({ findings: [], ...OUTCOMES[name] });
});
