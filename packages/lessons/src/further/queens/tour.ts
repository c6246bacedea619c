import type { Stop } from "../../stop";

export default [
  {
    at: { code: "used[col] = 1;", call: "Place(0)" },
    tabs: { picture: "array" },
    unit: "line",
    title: { en: "Choose", zh: "做选择" },
    text: {
      en: "`Place` fills one row. It takes the first free column, marks it in `used`, and leaves the other rows to the next call.",
      zh: "`Place` 只填一行：选第一个空闲的列，在 `used` 中做标记，其余各行交给下一层调用。",
    },
  },
  {
    at: { code: "void Place(int row) {", call: "Place(3)" },
    steps: 2,
    title: { en: "A whole permutation", zh: "得到一个排列" },
    text: {
      en: "Every row has a column, so `choice` is one permutation. This call prints it and returns.",
      zh: "每一行都选好了列，`choice` 就是一个排列。本层调用输出它，然后返回。",
    },
  },
  {
    at: { code: "used[col] = 0;", call: "Place(2)" },
    unit: "line",
    title: { en: "Undo", zh: "撤销选择" },
    question: {
      en: "We are back in row 2. What must change before another permutation can use column 2?",
      zh: "回到了第 2 行。要让别的排列也能用第 2 列，必须先改什么？",
    },
    text: {
      en: "The call takes its own mark away. It must leave `used` just as it found it.",
      zh: "本层调用去掉自己做的标记。返回时，`used` 必须和进入时一模一样。",
    },
  },
  {
    at: { code: "used[col] = 1;", call: "Place(1)", nthStep: 2 },
    unit: "line",
    predictions: 2,
    title: { en: "The next choice", zh: "下一个选择" },
    text: {
      en: "Row 1 has given back column 1, and takes column 2, which is free again. That is backtracking.",
      zh: "第 1 行放弃了第 1 列，改选重新空出来的第 2 列。这就是回溯。",
    },
  },
  {
    at: { code: "if (used[col]) continue;", call: "Place(1)", nthStep: 4 },
    variant: "no-undo",
    unit: "line",
    title: { en: "The forgotten undo", zh: "忘记撤销" },
    question: {
      en: "This version has no undo. Row 1 is about to try column 2. Can it have it?",
      zh: "这个版本没有撤销。第 1 行正要尝试第 2 列，它能选吗？",
    },
    text: {
      en: "No. A call that has already returned left its mark in `used`, so every column looks taken.",
      zh: "不能。已经返回的调用把标记留在了 `used` 里，每一列看上去都被占用了。",
    },
  },
  {
    at: "end",
    variant: "no-undo",
    isComparing: true,
    title: { en: "One of six", zh: "六个只剩一个" },
    text: {
      en: "Nothing crashes, and the first answer is right. The other five are never found.",
      zh: "程序没有崩溃，第一个答案也是对的，但另外五个再也找不到了。",
    },
  },
  {
    at: { code: "if (IsAttacked(row, col)) continue;", call: "Place(1)", nthStep: 2 },
    variant: "queens",
    tabs: { picture: "board" },
    steps: 6,
    title: { en: "One more test", zh: "多一个判断" },
    text: {
      en: "Read `choice` as one queen in each row. No two share a column, so only the diagonals need a test.",
      zh: "把 `choice` 看作每行放一个皇后。它们本来就不同列，所以只需再判断对角线。",
    },
  },
  {
    at: { code: "void Place(int row) {", call: "Place(4)" },
    variant: "queens",
    tabs: { picture: "board" },
    title: { en: "Four queens", zh: "四皇后的一个解" },
    text: {
      en: "No solution has a queen in the first corner. The search undid every choice, back to row 0, to reach this one.",
      zh: "第一个皇后放在角上时无解。搜索撤销了所有选择，一直退回第 0 行，才找到这个解。",
    },
  },
] satisfies Stop[];
