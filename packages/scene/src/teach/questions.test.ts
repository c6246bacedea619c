import { finish } from "@mazestep/recorder";
import { expect, test } from "vitest";
import { ran } from "../binding/testing/running";
import { nextQuestion } from "./questions";

test("where marks have a grid of their own, a mark is one more than the one it came from", () => {
  const run = ran("queue-of-pairs.cpp");
  for (let count = 0, from = 1; count < 5; count++) {
    const question = finish(nextQuestion(run, from, "mark"));
    if (question?.facts.kind !== "mark") throw new Error("No mark was asked for");
    expect(question.answer).toEqual({ kind: "mark", mark: question.facts.fromMark + 1 });
    from = question.answerAt;
  }
});

test.each([
  ["is only a flag", "contest-queue.c"],
  ["is written after the move", "best-distances.c"],
])("a mark that %s is not asked for", (_, name) => {
  expect(finish(nextQuestion(ran(name), 1, "mark"))).toBeNull();
});
