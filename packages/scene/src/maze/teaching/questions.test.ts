import { finish } from "@mazestep/recorder";
import { expect, test } from "vitest";
import { ran, type Ran } from "../testing/running";

const markAskedOf = ({ depiction }: Ran, from: number) =>
  depiction.picture?.lessons && finish(depiction.picture.lessons.ask(from, "mark", 5000));

test("where marks have a grid of their own, a mark is one more than the one it came from", () => {
  const run = ran("queue-of-pairs.cpp");
  for (let count = 0, from = 1; count < 5; count++) {
    const question = markAskedOf(run, from);
    if (question?.facts.kind !== "mark") throw new Error("No mark was asked for");
    expect(question.answer).toEqual({ kind: "mark", mark: question.facts.fromMark + 1 });
    from = question.answerAt;
  }
});

test.each([
  ["is only a flag", "contest-queue.c"],
  ["is written after the move", "best-distances.c"],
])("a mark that %s is not asked for", (_, name) => {
  expect(markAskedOf(ran(name), 1)).toBeNull();
});
