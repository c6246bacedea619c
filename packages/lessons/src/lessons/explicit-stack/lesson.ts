import { MAZE_NAMES, ONLY_VARIANT, type LessonPlan } from "../../lesson";

export default {
  order: 3,
  title: { en: "Explicit stack", zh: "显式栈" },
  goal: {
    en: "Backtrack with a stack of our own, and no recursion.",
    zh: "不用递归，借助栈实现回溯，走出迷宫。",
  },
  watchFor: {
    en: [
      "The call stack stays flat: path does its job.",
      "Each entry on path remembers how many directions its cell has tried.",
      "A dead end is popped and gets a ×. What is left at the exit is the route.",
    ],
    zh: [
      "调用栈始终很浅：它的作用由 path 代替。",
      "path 中的每一项都记着这个格子已经试过几个方向。",
      "死路出栈并画上 ×。到达出口时，栈里剩下的就是路径。",
    ],
  },
  variants: ONLY_VARIANT,
  input: { maze: "generated" },
  binding: {
    ...MAZE_NAMES,
    rule: "explicit-stack",
    search: "FindRoute",
    test: "CanEnter",
    frontier: { variable: "path", items: "items", end: "top" },
    answer: { kind: "frontier" },
    isShortest: false,
  },
  comments: {
    "Leaves the route on the stack, or empties it.": "结束时路径留在栈里；无解则栈为空。",
    "a dead end": "死路",
    "Each cell was left by the last direction it tried.": "每个格子都是沿最后尝试的方向离开的。",
    "What a recursive call would have remembered.": "递归时，这些信息保存在栈帧中。",
    "how many directions it has tried": "已经试过几个方向",
    "No cell is pushed twice, so this is room enough.": "每个格子最多入栈一次，所以空间足够。",
  },
} satisfies LessonPlan;
