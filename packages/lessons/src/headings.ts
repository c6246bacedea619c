import type { Heading } from "./lesson";

/** All that the menu needs of the lessons in `further/`. The rest of each is loaded when it is opened. */
export const FURTHER = {
  factorial: {
    title: { en: "Factorial and Fibonacci", zh: "阶乘与斐波那契数" },
    goal: {
      en: "Stop at a base case, and work nothing out twice.",
      zh: "递归要有出口，也不要重复计算。",
    },
  },
  queens: {
    title: { en: "Permutations and queens", zh: "全排列与 N 皇后" },
    goal: { en: "Choose, go deeper, and undo the choice.", zh: "选择、递归，再撤销选择。" },
  },
  "merge-sort": {
    title: { en: "Merge sort", zh: "归并排序" },
    goal: { en: "Sort each half, and merge the two.", zh: "先把两半分别排好，再合并。" },
  },
  "search-tree": {
    title: { en: "Search tree", zh: "二叉搜索树" },
    goal: {
      en: "Insert a key by changing the caller’s pointer.",
      zh: "修改调用者的指针，插入新结点。",
    },
  },
} satisfies Record<string, Heading>;
