import type { Homework } from "../../../lesson";
import solution from "./solution.c?raw";

export default {
  title: { en: "Insert by returning the root", zh: "用返回值插入结点" },
  solution,
  assignment: {
    task: {
      en: "Write `Insert`. It gets its pointer by value, so it must return the root of the tree with `key` in it. A key that is already there is not added again.",
      zh: "编写 `Insert`。指针是按值传入的，所以它必须返回插入 `key` 之后的树根。已经存在的键不再插入。",
    },
    advice: {
      en: "See what `main` does with the result. Each recursive call needs the same.",
      zh: "看看 `main` 是怎样使用返回值的。每次递归调用也要这样做。",
    },
    rules: { recursesIn: "Insert", forbidsLeaks: true },
    hints: "line",
    start: { kind: "blank", given: ["NewNode", "Print", "FreeTree", "main"] },
  },
  cases: [
    { name: "1", input: "50 30 70 40\n", expected: "50 30 40 70\n" },
    { name: "2", input: "7\n", expected: "7\n" },
    { name: "3", input: "4 2 4 6 2\n", expected: "4 2 6\n" },
    { name: "4", input: "\n", expected: "\n", isHidden: true },
    { name: "5", input: "1 2 3 4\n", expected: "1 2 3 4\n", isHidden: true },
    {
      name: "6",
      input: "8 3 10 1 6 14 4 7 13\n",
      expected: "8 3 1 6 4 7 10 14 13\n",
      isHidden: true,
    },
  ],
} satisfies Homework;
