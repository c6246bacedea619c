import type { Homework } from "../../../lesson";
import solution from "./solution.c?raw";

export default {
  title: { en: "Sort up to the end", zh: "左闭右开的归并排序" },
  solution,
  assignment: {
    task: {
      en: "Write `Sort`, which sorts `a[lo]` up to `a[end - 1]`. Unlike the lesson’s `hi`, `end` is not included. `Merge` is given, and follows the same rule.",
      zh: "编写 `Sort`，给 `a[lo]` 到 `a[end - 1]` 排序。与课上的 `hi` 不同，区间不包含 `end`。`Merge` 已经给出，也遵守同样的约定。",
    },
    advice: {
      en: "The part has `end - lo` elements. Which half does `a[mid]` belong to in `Merge`?",
      zh: "这一段有 `end - lo` 个元素。在 `Merge` 中，`a[mid]` 属于哪一半？",
    },
    rules: { recursesIn: "Sort" },
    hints: "line",
    start: { kind: "blank", given: ["Merge", "main"] },
  },
  cases: [
    { name: "1", input: "6 5 2 4 1 3\n", expected: "1 2 3 4 5 6\n" },
    { name: "2", input: "2 1\n", expected: "1 2\n" },
    { name: "3", input: "7\n", expected: "7\n" },
    { name: "4", input: "3 1 3 2 1\n", expected: "1 1 2 3 3\n" },
    { name: "5", input: "\n", expected: "\n", isHidden: true },
    { name: "6", input: "9 8 7 6 5 4 3\n", expected: "3 4 5 6 7 8 9\n", isHidden: true },
    { name: "7", input: "4 -2 0 11 -7 4 8 1\n", expected: "-7 -2 0 1 4 4 8 11\n", isHidden: true },
  ],
} satisfies Homework;
