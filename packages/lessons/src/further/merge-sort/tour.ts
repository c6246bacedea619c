import type { Stop } from "../../stop";

export default [
  {
    at: { code: "int mid = (lo + hi) / 2;", call: "Sort(0, 5)" },
    tabs: { picture: "array" },
    unit: "move",
    steps: 2,
    title: { en: "Split in two", zh: "一分为二" },
    text: {
      en: "`Sort` cuts its part after `mid`, and hands each half to another call. No element moves yet.",
      zh: "`Sort` 在 `mid` 之后把区间切开，两半各交给一次调用。此时元素还没有移动。",
    },
  },
  {
    at: { code: "void Sort(int lo, int hi) {", call: "Sort(0, 0)" },
    unit: "move",
    title: { en: "One element", zh: "只剩一个元素" },
    text: {
      en: "A part with one element is sorted already. That is the base case.",
      zh: "只有一个元素的区间本来就是有序的。这就是递归出口。",
    },
  },
  {
    at: { code: "void Merge(int lo, int mid, int hi) {", call: "Merge(0, 2, 5)" },
    steps: 4,
    title: { en: "Merge", zh: "合并" },
    text: {
      en: "Both halves are sorted now. `Merge` compares their first elements, and takes the smaller one each time.",
      zh: "两半都已经有序。`Merge` 比较两边最前面的元素，每次取走较小的那个。",
    },
  },
  {
    at: "end",
    title: { en: "Sorted", zh: "排序完成" },
    text: {
      en: "The merged elements were copied back to `a`. `Merge` is right only if both halves come to it sorted.",
      zh: "合并的结果已经复制回 `a`。只有两半都有序，`Merge` 的结果才正确。",
    },
  },
  {
    at: { code: "void Sort(int lo, int hi) {", call: "Sort(0, 1)" },
    variant: "off-by-one",
    unit: "move",
    title: { en: "Off by one", zh: "中点差一" },
    question: {
      en: "This version sorts up to `mid - 1`, and then from `mid + 1`. Which element is in neither half?",
      zh: "这个版本先排到 `mid - 1`，再从 `mid + 1` 排起。哪个元素不属于任何一半？",
    },
    text: {
      en: "`a[2]` is left out. Binary search may skip `mid`, because it has looked at it. Merge sort has not.",
      zh: "`a[2]` 被漏掉了。二分查找可以跳过 `mid`，因为已经检查过它；归并排序却没有。",
    },
  },
  {
    at: { code: "void Merge(int lo, int mid, int hi) {", call: "Merge(0, 2, 5)" },
    variant: "off-by-one",
    title: { en: "A broken promise", zh: "前提不再成立" },
    text: {
      en: "The left half is 5, 6, 2, which is not sorted. `Merge` has no way to know.",
      zh: "左半段是 5、6、2，并不是有序的，而 `Merge` 无从知道。",
    },
  },
  {
    at: "end",
    variant: "off-by-one",
    isComparing: true,
    title: { en: "The fix", zh: "修正方法" },
    text: {
      en: "`Merge` is the same in both. To check a split, ask whether every element is in exactly one half.",
      zh: "两边的 `Merge` 完全相同。检查划分是否正确，就看每个元素是否恰好属于其中一半。",
    },
  },
] satisfies Stop[];
