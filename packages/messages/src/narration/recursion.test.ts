import { Workbench, type RunsView } from "@mazestep/workbench";
import { describe, expect, test } from "vitest";
import { asText } from "../sentence";
import { createTutor } from "../teaching/tutor";
import { createVoice } from "../create-voice";
import { claimsIn } from "./testing/claims";
import { falseClaims } from "./testing/oracle";
import { RECURSIONS } from "./testing/recursions";
import { Witness } from "./testing/witness";

type Name = keyof typeof RECURSIONS;

const voice = createVoice("en");

async function open(name: Name) {
  const project = { files: [{ name, text: RECURSIONS[name] }] };
  const workbench = new Workbench(() => Promise.resolve());
  await workbench.prepare([project]);
  let view = workbench.open([project]) as RunsView;
  while (view.isWorking) view = (await workbench.work()) as RunsView;
  return { project, workbench, view };
}

/** Each press of Step, up to the last before the end. */
async function presses(name: Name, unit: "line" | "try" | "move") {
  const { project, workbench } = await open(name);
  workbench.setUnit(unit);
  const views = [];
  for (;;) {
    const view = (await workbench.go({ kind: "step", direction: 1 })) as RunsView;
    const [run] = view.runs;
    if (!view.canGoOn) return { project, workbench, views };
    views.push({ ...run, count: view.count, text: asText(voice.story(run.story, run)) });
  }
}

const told = async (name: Name, unit: "try" | "move" = "try") =>
  (await presses(name, unit)).views.map(({ text }) => text);

describe("stepping", () => {
  test("a move is a call beginning or ending, also in a mutual recursion", async () => {
    const { views } = await presses("mutual.c", "move");
    expect(views.map(({ story, depth, count }) => `${story.kind} ${depth} ${count}`)).toEqual([
      ...["entered 2 1", "entered 3 2", "entered 4 3", "entered 5 4"],
      ...["returned 5 4", "returned 4 4", "returned 3 4", "returned 2 4"],
    ]);
  });

  test("a helper is one try", async () => {
    const { views } = await presses("queens.c", "try");
    expect(new Set(views.map(({ calls }) => calls[0].name))).toEqual(new Set(["place"]));
    expect(views.filter(({ story }) => story.kind === "answered")).toHaveLength(60);
  });

  test("a pointer to a member leads to nothing past that member", async () => {
    expect(await told("pool.c", "move")).toContain("`(*link)->key` changes from 0 to 9.");
  });

  test("with no recursion, a move is a write to the data", async () => {
    expect(await told("table.c", "move")).toEqual([
      "`ways[2]` changes from 0 to 2. The value comes from `ways[1] + ways[0]`.",
      "`ways[3]` changes from 0 to 3. The value comes from `ways[2] + ways[1]`.",
      "`ways[4]` changes from 0 to 5. The value comes from `ways[3] + ways[2]`.",
    ]);
  });

  test("an edit that adds steps keeps the position at its call", async () => {
    const { project, workbench } = await open("factorial.c");
    await workbench.go({ kind: "scrub", to: 3 });
    const text = project.files[0].text.replace("  if", "  int a = 1;\n  a++;\n  if");
    const view = workbench.open([{ files: [{ name: "factorial.c", text }] }]) as RunsView;
    expect(asText(voice.story(view.runs[0].story, view.runs[0]))).toContain("calls `factorial(2)`");
  });
});

describe("the narration", () => {
  test.each<[Name, string]>([
    [
      "queens.c",
      "`safe(1, 0)` is false, because `col[0] == c` is true: both are 0. So the call on line 16 is skipped.",
    ],
    [
      "queens.c",
      "`place(4)` is done, and `place(3)` goes on from line 16. It is a base case, because `row == 4` is true.",
    ],
    [
      "factorial.c",
      "`factorial(4)` calls `factorial(3)`, and waits for it. The new call has `n = 3`.",
    ],
    [
      "factorial.c",
      "`n <= 1` is true: `n` is 1. This is a base case: the recursion goes no deeper.",
    ],
    [
      "factorial.c",
      "`factorial(2)` has returned 2. `factorial(3)` returns 6 to `factorial(4)`, on line 4.",
    ],
    [
      "swaps.c",
      "`a[1]` changes from 3 to 2. This is an undo: `a[1]` is again as it was when `permute(a, 1)` began.",
    ],
    [
      "alias.c",
      "`best` and `take` are now two names for one block. Only the pointer is copied, and not what it points to.",
    ],
    ["alias.c", "`copy[0…1]` changes from {0, 0} to {1, 1}."],
    [
      "alias.c",
      "`take[1]` changes from 1 to 0. This also changes `best[1]`: they are two names for the same memory. This is an undo: `take[1]` is again as it was when `choose(1)` began.",
    ],
    [
      "tree.cpp",
      "`key < at->key` is false: `key` is 8 and `at->key` is 5. So the call on line 8 is skipped.",
    ],
    ["tree.cpp", "`node->right` changes from Node #2 to NULL."],
    ["tree.cpp", "This frees Node 8, which `node` points to."],
  ])("of %s says: %s", async (name, sentence) => {
    expect(await told(name)).toContain(sentence);
  });

  test("names a node in a call as the call tree does", async () => {
    expect((await told("tree.cpp")).join()).toContain("`Tree::clear(→8)`");
  });

  test("calls no choice an undo, though it brings back an old value", async () => {
    expect((await told("queens.c")).filter((text) => text.includes("undo"))).toEqual([]);
  });

  test.each(Object.keys(RECURSIONS) as Name[])("of each line of %s is true", async (name) => {
    const { project, views } = await presses(name, "line");
    const witness = new Witness(project, null);
    const lies = views
      .slice(0, 250)
      .flatMap(({ step, story }) => falseClaims(witness, step, null, claimsIn(story, null, false)));
    expect(lies.map(({ text }) => text)).toEqual([]);
  });

  test.each<[Name, string, string]>([
    ["alias.c", "wrote.other", "other"],
    ["alias.c", "wrote.shared", "other"],
    ["alias.c", "wrote.undo", "call"],
    ["alias.c", "freed.block", "target"],
    ["table.c", "wrote.formula", "formula"],
    ["factorial.c", "outcome.leads", "line"],
  ])("the oracle of %s rejects %s with a wrong %s", async (name, key, gap) => {
    const { project, views } = await presses(name, "line");
    const witness = new Witness(project, null);
    const verdicts = views.flatMap(({ step, story }) => {
      const claims = claimsIn(story, null, false).map((claim) => {
        const wrong = claim.gaps[gap]?.replace(
          /\d|best|take/,
          (part) => ({ best: "copy", take: "copy", 2: "0" })[part] ?? "2",
        );
        return claim.key === key ? { ...claim, gaps: { ...claim.gaps, [gap]: wrong } } : claim;
      });
      const isTold = claims.some((claim) => claim.key === key);
      return isTold ? falseClaims(witness, step, null, claims).length > 0 : [];
    });
    expect(new Set(verdicts)).toEqual(new Set([true]));
  });
});

describe("Predict", () => {
  test.each([
    [
      "factorial.c",
      "call",
      4,
      "`factorial(4)` is about to make a call on line 4. With which arguments?",
      "factorial(3)",
    ],
    [
      "factorial.c",
      "result",
      13,
      "`factorial(1)` is about to return, on line 3. What does it return?",
      "1",
    ],
    ["table.c", null, 1, "Line 4 is about to change `ways[2]`. What will it hold?", "2"],
  ] as const)("in %s asks about the next %s", async (name, topic, from, text, answer) => {
    const { workbench } = await open(name);
    const question = await workbench.teacher.question(from, topic);
    if (!question) throw new Error("Nothing is asked");
    expect(asText(createTutor("en").ask(question, null))).toBe(text);
    expect(question.answer).toEqual({ kind: "text", text: answer });
    expect(question.choices).toContainEqual(question.answer);
    expect(question.choices.length).toBeGreaterThan(2);
    expect(question.askAt).toBe(question.answerAt - 1);
  });
});
