import { FURTHER } from "../../headings";
import type { LessonPlan } from "../../lesson";
import homework from "./assignment/homework";

export default {
  ...FURTHER.factorial,
  order: 6,
  watchFor: {
    en: [
      "Each call has its own n, and waits for the call that it made.",
      "Only the base case returns without another call.",
      "Fib works out the same numbers again and again. Count the calls.",
    ],
    zh: [
      "每层调用都有自己的 n，并等待下一层返回。",
      "只有递归出口不再调用自己就返回。",
      "Fib 会反复计算同样的数。数一数调用了几次。",
    ],
  },
  variants: [
    { id: "plain", name: { en: "Plain", zh: "普通递归" } },
    {
      id: "no-base",
      name: { en: "No base case", zh: "缺少出口" },
      isBug: true,
      meaning: {
        en: "Nothing stops the recursion at 0, so `n` goes on falling until the stack is full.",
        zh: "递归到 0 时不会停下，`n` 一直减小，直到栈溢出。",
      },
    },
    {
      id: "table",
      name: { en: "Table", zh: "记忆化" },
      meaning: {
        en: "Each result is kept in `table`, so a repeated call returns at once.",
        zh: "每个结果都存入 `table`，重复的调用可以立即返回。",
      },
    },
  ],
  comments: {
    "0 means not yet known": "0 表示还没算过",
    "the base case": "递归出口",
    "The base case should be here.": "这里本应有递归出口。",
  },
  homework,
} satisfies LessonPlan;
