import { generateMaze } from "@mazestep/core";
import type { Project } from "@mazestep/scene";
import { cellAt, unpack } from "@mazestep/scene/maze";
import type { Question, Topic } from "@mazestep/teaching";
import { describe, expect, test } from "vitest";
import { lessonProject } from "./index";
import { edited, lessonNamed, opened, projectOf } from "./testing/run";

/** The questions of a class that presses Reveal and Next each time, with the scenes on show. */
async function quiz(project: Project, topic: Topic | null, most = 40) {
  const { workbench, go } = await opened(project);
  const sceneAt = async (step: number) => {
    const { scene } = (await go({ kind: "seek", run: 0, step })).runs[0];
    if (!scene) throw new Error("No scene");
    return scene;
  };
  const asked = [];
  for (let from = 1; asked.length < most;) {
    const question: Question | null = await workbench.teacher.question(from, topic);
    if (!question) break;
    expect(question.askAt).toBeGreaterThanOrEqual(from);
    expect(question.answerAt).toBeGreaterThan(question.askAt);
    expect(question.choices).toContainEqual(question.answer);
    const [before, after] = [await sceneAt(question.askAt), await sceneAt(question.answerAt)];
    asked.push({ ...question, before, after });
    from = question.answerAt;
  }
  return asked;
}

const lesson = lessonNamed("shortest-route");
const onSeed = (seed: number) =>
  lessonProject(lesson, "alias", generateMaze({ rows: 7, cols: 8, seed, loops: 2 }));

describe.each([
  ["loop", projectOf(lesson.id, "alias")],
  ["a seeded maze", onSeed(3)],
  ["an edit", edited(onSeed(4), "[last.col] + 1", "[last.col] + 3")],
])("on %s, the answer is what the next scene shows", (_, project) => {
  test.each(["next", "return"] as const)("%s", async (topic) => {
    const asked = await quiz(project, topic, 12);
    expect(asked.length).toBeGreaterThan(3);
    for (const { answer, before, after } of asked) {
      expect(answer).toEqual({ kind: "cell", cell: after.current });
      expect(answer).not.toEqual({ kind: "cell", cell: before.current });
    }
  });

  test("mark", async () => {
    const asked = await quiz(project, "mark", 12);
    expect(
      new Set(
        asked.map(({ choices, answer }) =>
          choices.findIndex((each) => JSON.stringify(each) === JSON.stringify(answer)),
        ),
      ).size,
    ).toBeGreaterThan(2);
    for (const { answer, after } of asked) {
      const [row, col] = after.current ?? [];
      expect(answer).toEqual({
        kind: "mark",
        mark: after.grid[Number(row) * after.cols + Number(col)],
      });
    }
  });

  test("saved", async () => {
    const asked = await quiz(project, "saved", 12);
    expect(asked.length).toBeGreaterThan(3);
    for (const { answer, before, after } of asked) {
      const [was, now] = [before, after].map((scene) => unpack(scene.answer.cells));
      if (answer.kind === "unchanged") expect(now).toEqual(was);
      else if (answer.kind === "frontier") expect(now).toEqual(unpack(after.frontier.cells));
      else {
        expect(answer).toMatchObject({
          kind: "overwritten",
          now: cellAt(after.frontier.cells, -1),
        });
        expect(now).not.toEqual(was);
      }
    }
  });
});

test("copy and alias are asked all four kinds at the same moves, and differ in one answer", async () => {
  const [copy, alias] = [
    await quiz(projectOf(lesson.id, "copy"), null),
    await quiz(projectOf(lesson.id, "alias"), null),
  ];
  const outline = (asked: typeof copy) =>
    asked.map(({ facts, choices, before }) => [facts.kind, choices, before.current]);
  expect(new Set(copy.map(({ facts }) => facts.kind))).toEqual(
    new Set(["next", "mark", "return", "saved"]),
  );
  expect(outline(alias)).toEqual(outline(copy));
  const differing = alias.filter(({ answer }, i) => answer.kind !== copy[i].answer.kind);
  expect(differing.map(({ answer }) => answer)).toEqual([
    { kind: "overwritten", was: [4, 1], now: [5, 2] },
  ]);
});

test("a push that moves the block leaves freed memory", async () => {
  const asked = await quiz(projectOf(lesson.id, "alias", "long-detour"), null);
  expect(asked.filter(({ answer }) => answer.kind === "freed")).toHaveLength(1);
});

test.each([
  ["any-route", ["next", "return"]],
  ["explicit-stack", ["next", "return"]],
  ["breadth-first", ["mark", "taken"]],
  ["random-maze", ["opens"]],
])("%s is asked %j", async (id, kinds) => {
  const asked = await quiz(projectOf(id), null, 14);
  expect([...new Set(asked.map(({ facts }) => facts.kind))].sort()).toEqual(kinds);
});

test("side by side, a question has the left run's answer where that differs", async () => {
  const { workbench, toMove } = await opened(
    projectOf(lesson.id, "copy"),
    projectOf(lesson.id, "alias"),
  );
  const questionAt = async (move: number) =>
    workbench.teacher.question((await toMove(move)).runs[1].step, "saved");
  expect(await questionAt(40)).toMatchObject({
    answer: { kind: "overwritten" },
    leftAnswer: { kind: "unchanged", length: 9 },
  });
  expect(await questionAt(35)).not.toHaveProperty("leftAnswer");
});
