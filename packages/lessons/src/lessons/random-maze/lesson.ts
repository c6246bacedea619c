import { MAZE_NAMES, ONLY_VARIANT, type LessonPlan } from "../../lesson";

export default {
  order: 5,
  title: { en: "Random maze", zh: "随机迷宫" },
  goal: {
    en: "Grow a maze out of solid wall, one cell at a time.",
    zh: "从全是墙开始，随机打通候选墙，逐步生成迷宫。",
  },
  watchFor: {
    en: [
      "The candidates are the walls beside what is already open.",
      "A wall is opened only if it touches at most one open cell, so no loop forms.",
      "If the exit is still a wall at the end, it starts again.",
    ],
    zh: [
      "与通路相邻的墙称为候选墙。",
      "只有至多与一个通路格相邻的墙才会被打通，所以不会出现回路。",
      "如果最后出口仍是墙，就重新生成。",
    ],
  },
  variants: ONLY_VARIANT,
  input: { size: 9 },
  binding: {
    ...MAZE_NAMES,
    rule: "carve",
    search: "Carve",
    cell: "wall",
    test: "TryToOpen",
    frontier: { variable: "candidates", items: "items", end: "count" },
    answer: { kind: "none" },
    isShortest: false,
  },
  comments: {
    "up, down, left, right": "上、下、左、右",
    "walls that might be opened": "可能被打通的墙",
    "Joining two open cells would close a loop.": "连通两个通路格就会形成回路。",
    "start again": "重新生成",
    "Cells in no particular order.": "一组格子，顺序无关紧要。",
    "The last cell fills the gap.": "用最后一个格子填补空位。",
  },
} satisfies LessonPlan;
