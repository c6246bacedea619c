import type { Homework } from "../../../lesson";
import solution from "./solution.c?raw";

export default {
  title: { en: "Climb the stairs", zh: "爬楼梯" },
  solution,
  assignment: {
    task: {
      en: "You climb 1, 2 or 3 stairs at a time. Write `Ways`, which counts the ways to climb `n` stairs. There is one way to climb 0. `n` may be 60, so keep results in `table`.",
      zh: "每次可以上 1、2 或 3 级台阶。编写 `Ways`，求上 `n` 级台阶的走法数。上 0 级算一种走法。`n` 最大为 60，所以要把结果存入 `table`。",
    },
    advice: {
      en: "The last stride leaves `n - 1`, `n - 2` or `n - 3` stairs. What should a negative `n` give?",
      zh: "去掉最后一步，还剩 `n - 1`、`n - 2` 或 `n - 3` 级。`n` 为负数时应该返回什么？",
    },
    rules: { recursesIn: "Ways" },
    hints: "line",
    start: { kind: "blank", given: ["main"] },
  },
  cases: [
    { name: "1", input: "3\n", expected: "4\n" },
    { name: "2", input: "0\n", expected: "1\n" },
    { name: "3", input: "5\n", expected: "13\n" },
    { name: "4", input: "40\n", expected: "23837527729\n" },
    { name: "5", input: "1\n", expected: "1\n", isHidden: true },
    { name: "6", input: "10\n", expected: "274\n", isHidden: true },
    { name: "7", input: "60\n", expected: "4680045560037375\n", isHidden: true },
  ],
} satisfies Homework;
