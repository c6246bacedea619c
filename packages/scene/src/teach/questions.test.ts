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

test("a flag that only says a cell is visited is not asked for", () => {
  expect(finish(nextQuestion(ran("contest-queue.c"), 1, "mark"))).toBeNull();
});
