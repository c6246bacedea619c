import type { Homework } from "../../../lesson";
import solution from "./solution.c?raw";

export default {
  title: { en: "Nobody in their own seat", zh: "错位排列" },
  solution,
  assignment: {
    task: {
      en: "Write `Count`, which counts the permutations of `n` columns in which no row takes the column of its own number. `Count(row)` fills the rows from `row` on. `n` is at most 8.",
      zh: "编写 `Count`：在 `n` 列的全排列中，统计每一行都不选与行号相同的列的排列有多少个。`Count(row)` 负责填写从 `row` 起的各行。`n` 最大为 8。",
    },
    advice: {
      en: "A full permutation counts as 1. Add up what the deeper calls return, and free each column again.",
      zh: "填满一个排列就算 1 个。把下一层调用的返回值加起来，并记得释放每一列。",
    },
    rules: { recursesIn: "Count" },
    hints: "line",
    start: { kind: "blank", given: ["main"] },
  },
  cases: [
    { name: "1", input: "3\n", expected: "2\n" },
    { name: "2", input: "1\n", expected: "0\n" },
    { name: "3", input: "4\n", expected: "9\n" },
    { name: "4", input: "2\n", expected: "1\n", isHidden: true },
    { name: "5", input: "5\n", expected: "44\n", isHidden: true },
    { name: "6", input: "7\n", expected: "1854\n", isHidden: true },
  ],
} satisfies Homework;
