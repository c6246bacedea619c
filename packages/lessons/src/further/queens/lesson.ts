import { FURTHER } from "../../headings";
import type { LessonPlan } from "../../lesson";
import homework from "./assignment/homework";

export default {
  ...FURTHER.queens,
  order: 7,
  watchFor: {
    en: [
      "Each call fills one row, and tries every free column in it.",
      "A return restores row and col, but not the array used.",
      "Queens is the same search, with one more test.",
    ],
    zh: [
      "每层调用填一行，依次尝试每个空闲的列。",
      "返回时 row 和 col 会恢复，数组 used 却不会。",
      "N 皇后是同样的搜索，只多一个判断。",
    ],
  },
  variants: [
    { id: "permutations", name: { en: "Permutations", zh: "全排列" } },
    {
      id: "no-undo",
      name: { en: "No undo", zh: "忘记撤销" },
      isBug: true,
      meaning: {
        en: "A column stays taken after its choice is given up, so no other row can have it.",
        zh: "放弃一个选择后，那一列仍被占用，别的行再也用不了它。",
      },
    },
    {
      id: "queens",
      name: { en: "Queens", zh: "N 皇后" },
      meaning: {
        en: "A column is also refused if an earlier queen stands on one of its diagonals.",
        zh: "如果同一条对角线上已经有皇后，这一列也不能选。",
      },
    },
  ],
  comments: {
    "the column of each row": "每一行选的列",
    "1 while a column is taken": "列被占用时为 1",
    "Is an earlier queen on a diagonal?": "对角线上已经有皇后吗？",
    undo: "撤销选择",
    "The undo should be here.": "这里本应撤销选择。",
  },
  homework,
} satisfies LessonPlan;
