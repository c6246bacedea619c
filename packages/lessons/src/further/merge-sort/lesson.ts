import { FURTHER } from "../../headings";
import type { LessonPlan } from "../../lesson";
import homework from "./assignment/homework";

export default {
  ...FURTHER["merge-sort"],
  order: 8,
  watchFor: {
    en: [
      "Each call works on the part of the array from lo to hi.",
      "Nothing moves on the way down. Merge does all the work.",
      "Every element must belong to exactly one half.",
    ],
    zh: [
      "每层调用只处理数组中从 lo 到 hi 的一段。",
      "向下划分时元素不动，排序全靠 Merge 完成。",
      "每个元素必须恰好属于其中一半。",
    ],
  },
  variants: [
    { id: "correct", name: { en: "Correct", zh: "正确版本" } },
    {
      id: "off-by-one",
      name: { en: "Off by one", zh: "中点差一" },
      isBug: true,
      meaning: {
        en: "Neither call sorts `a[mid]`, but `Merge` takes it for the end of a sorted half.",
        zh: "两次调用都漏掉了 `a[mid]`，`Merge` 却把它当作有序的左半段的末尾。",
      },
    },
  ],
  comments: {
    "Both lo..mid and mid+1..hi must be sorted.": "lo..mid 和 mid+1..hi 必须各自有序。",
    "Sorts lo..hi, with both ends included.": "给 lo..hi 排序，包含两端。",
  },
  homework,
} satisfies LessonPlan;
