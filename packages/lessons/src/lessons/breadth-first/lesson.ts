import { MAZE_NAMES, ONLY_VARIANT, type LessonPlan } from "../../lesson";

export default {
  order: 4,
  title: { en: "Breadth first", zh: "广度优先" },
  goal: {
    en: "Find a shortest route with one visit to each cell.",
    zh: "用队列找出最短路径，每个格子只访问一次。",
  },
  watchFor: {
    en: [
      "The queue is a wavefront: its cells differ by at most one mark.",
      "No mark is ever lowered, so the first exit is a nearest one.",
      "The route is read back from the exit, down the marks.",
    ],
    zh: [
      "搜索像水波一样逐层扩展：队列中格子的标记最多相差 1。",
      "标记从不变小，所以最先到达的出口就是最近的出口。",
      "从出口沿着递减的标记往回读，就得到路径。",
    ],
  },
  variants: ONLY_VARIANT,
  input: { maze: "room" },
  binding: {
    ...MAZE_NAMES,
    rule: "wavefront",
    search: "FindRoute",
    test: "CanEnter",
    frontier: { variable: "queue", items: "items", start: "head", end: "tail" },
    answer: {
      kind: "list",
      list: { variable: "route", items: "items", end: "tail" },
      isExitFirst: true,
    },
    isShortest: true,
  },
  comments: {
    "up, down, left, right": "上、下、左、右",
    "the wavefront": "等待扩展的格子",
    "from the exit back to the entry": "从出口倒推到入口",
    "The first mark that a cell gets is its smallest.": "格子第一次得到的标记就是最小的。",
    "Walk down the marks, to the entry's 2.": "沿着递减的标记，走回入口的 2。",
    "No cell is added twice, so this is room enough.": "每个格子最多入队一次，所以空间足够。",
    "the next cell to take": "下一个出队的格子",
    "the next free slot": "下一个空位",
  },
} satisfies LessonPlan;
