import { Workbench } from "@mazestep/workbench";
import { expect, test } from "vitest";
import { readClass, type CaseSet } from "../handed";
import { decoderOf, folder } from "../testing/exports";
import { csvOf, groupsOf, ExaminerPool, markOf, type Mark, type ExaminerThread } from ".";

const printing = (value: string, before = "") =>
  `#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); ${before} printf("%d", ${value}); }`;
const cases = [2, 3, 0].map((n) => ({ name: `${n}`, input: `${n}`, expected: `${2 * n}` }));

/** Its thread dies of a program that has the word `fatal`. */
function hire(): ExaminerThread {
  const { examiner } = new Workbench(async () => {});
  const { check } = examiner;
  let isDead = false;
  examiner.check = async (exam) => {
    if ((isDead ||= exam.project.files[0].text.includes("fatal"))) throw new Error("It died");
    return check.call(examiner, exam);
  };
  return { examiner, dismiss() {} };
}

async function marked(files: Record<string, string>, set: CaseSet = { cases }) {
  const students = await readClass(folder(files));
  if ("reason" in students) throw new Error(students.reason);
  const marking = { set, decoder: decoderOf("UTF-8"), pool: new ExaminerPool(hire, 2) };
  const marks: Mark[] = [];
  await marking.pool.each(students, async (student, index) => {
    marks[index] = await markOf(student, marking);
  });
  return marks;
}

test("students are grouped by identical failure, and a thread that dies spoils one row", async () => {
  const marks = await marked({
    "a.c": printing("2 * n", "/* fatal */"),
    "b.c": printing("n * n"),
    "c.c": printing("2 * n"),
    "d.c": `\n\n${printing("m * m", "int m = n;")}`,
    "e.c": printing("n * n + n / 3"),
    "f.c": "int main(",
  });
  expect(
    groupsOf(marks).map(({ kind, marks }) => `${kind} ${marks.map(({ name }) => name)}`),
  ).toEqual(["fails b,d", "fails e", "compile-error f", "unreadable a", "right c"]);
  expect(marks[0].problem?.reason).toBe("not-marked");
});

test("a slow case that is right stays right after one that never ends", async () => {
  const slow = "while (n == 2); for (int i = 0; i < 1000000; i++);";
  const [{ cases }] = await marked({ "a.c": printing("2 * n", slow), "b.c": printing("2 * n") });
  expect(cases.map(({ verdict }) => verdict)).toEqual(["limit", "right", "right"]);
});

test("the bare source of a maze exercise gets no mark", async () => {
  const source = `#include "maze.h"\n${printing("2 * n")}`;
  const marks = await marked({ "a.c": source, "b/b.c": source, "b/maze.h": "" });
  expect(marks.map(({ problem, passed }) => problem?.reason ?? passed)).toEqual(["no-maze", 3]);
});

test("in a CSV file, text is never a formula, a second row or an escape", () => {
  expect(csvOf([["张三", -1, "=1+1", " @a", "＝1", 'a;"+1', "\t-1", "a\n\x1b[2J", "a-b"]])).toBe(
    `\uFEFF"张三",-1,"'=1+1","' @a","'＝1","a;'""+1","' -1","a  [2J","a-b"\r\n`,
  );
});
