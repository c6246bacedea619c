import { FURTHER } from "../../headings";
import type { LessonPlan } from "../../lesson";
import homework from "./assignment/homework";

export default {
  ...FURTHER["search-tree"],
  order: 9,
  watchFor: {
    en: [
      "A smaller key goes left, and any other goes right.",
      "A new node takes the place of a NULL link in its parent.",
      "To change that link, Insert needs its address, not its value.",
    ],
    zh: [
      "较小的键向左走，其余的向右走。",
      "新结点接在父结点原本为 NULL 的指针上。",
      "要修改这个指针，Insert 需要的是它的地址，而不是它的值。",
    ],
  },
  variants: [
    { id: "by-address", name: { en: "By address", zh: "传地址" } },
    {
      id: "by-value",
      name: { en: "By value", zh: "传值错误" },
      isBug: true,
      meaning: {
        en: "The new node goes into the call’s own copy of the pointer, and is lost when the call returns.",
        zh: "新结点只赋给了本层调用里的指针副本，调用一返回，结点就丢失了。",
      },
    },
  ],
  comments: {
    "A new key replaces a NULL link.": "新的键接在原本为 NULL 的指针上。",
  },
  homework,
} satisfies LessonPlan;
