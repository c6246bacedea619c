import { MAZE_NAMES, type LessonPlan } from "../../lesson";

export default {
  order: 2,
  title: { en: "Any route", zh: "任意路径" },
  goal: {
    en: "Reach an exit by recursion, entering each cell once.",
    zh: "用递归走到出口，每个格子只进入一次。",
  },
  watchFor: {
    en: [
      "No variable holds the route: it is the calls in progress.",
      "A return goes back to the caller’s next direction, not to its start.",
      "Without the mark, it goes to and fro until the stack overflows.",
    ],
    zh: [
      "没有变量保存路径：尚未返回的各层调用就是路径。",
      "返回后，上一层接着试探下一个方向，而不是从头再来。",
      "不做标记，递归就会在两个格子之间往返，直到栈溢出。",
    ],
  },
  variants: [
    { id: "mark", name: { en: "Mark", zh: "做标记" } },
    { id: "no-mark", name: { en: "No mark", zh: "忘记标记" }, isBug: true },
  ],
  input: { maze: "loop" },
  binding: {
    ...MAZE_NAMES,
    rule: "visit-once",
    search: "GetPath",
    cell: "cur",
    test: "CanEnter",
    frontier: null,
    answer: { kind: "first-exit" },
    isShortest: false,
  },
  comments: {
    "The calls in progress are the route so far.": "尚未返回的各层调用构成当前路径。",
    "The cell should be marked here.": "这里本应给格子做标记。",
  },
} satisfies LessonPlan;
