import { MAZE_NAMES, type LessonPlan } from "../../lesson";

export default {
  order: 1,
  title: { en: "Shortest route", zh: "最短路径" },
  goal: {
    en: "Find a shortest route out, and keep it safe in shortPath.",
    zh: "找出最短路径，并完好地保存在 shortPath 中。",
  },
  watchFor: {
    en: [
      "Each mark is one more than the mark before it on the route.",
      "A cell is entered again unless the new way is longer.",
      "The search goes on after an exit. Does the saved route survive?",
    ],
    zh: [
      "每个格子的标记都比前一个格子大 1。",
      "只有新路线不比原来的长，才会再次进入一个格子。",
      "找到出口后搜索仍要继续。保存的路径会不会被破坏？",
    ],
  },
  variants: [
    { id: "copy", name: { en: "Copy", zh: "深拷贝" } },
    {
      id: "alias",
      name: { en: "Alias bug", zh: "浅拷贝错误" },
      isBug: true,
      meaning: {
        en: "This copies the pointer, not the cells, so a later push on `path` can overwrite the saved route.",
        zh: "这一行只复制指针，不复制格子，`path` 再入栈就可能覆盖已保存的路径。",
      },
    },
    {
      id: "alias-free",
      name: { en: "Alias bug with free", zh: "浅拷贝错误（保留 free）" },
      isBug: true,
      meaning: {
        en: "After one save both pointers share a block, so the next save frees the block that `path` still uses.",
        zh: "保存一次后两个指针共用一个内存块，所以下一次保存会释放 `path` 仍在使用的内存块。",
      },
      option: {
        of: "alias",
        label: {
          en: "Add a second bug: `free` the old route first",
          zh: "再加一个错误：先 `free` 旧的路径",
        },
      },
    },
  ],
  input: { maze: "loop" },
  binding: {
    ...MAZE_NAMES,
    rule: "rising-marks",
    search: "GetShortPath",
    cell: "cur",
    test: "CanEnter",
    frontier: { variable: "path", items: "items", end: "top" },
    answer: {
      kind: "list",
      list: { variable: "shortPath", items: "items", end: "top" },
      save: "SaveShortPath",
    },
    isShortest: true,
  },
  comments: {
    "the best route so far": "目前最短的路径",
    "The entry gets 2, and each cell after it one more.": "入口标记为 2，之后每走一格加 1。",
    "Enter a cell if it is unvisited (1), or if its": "格子未访问过（1），或者它的标记",
    "mark is larger than the one we stand on.": "比当前格子的大，才可以进入。",
    backtrack: "回溯",
    "The struct holds a pointer, not the cells.": "结构体里只有指针，没有格子本身。",
    "how many cells are on the stack": "栈中格子的个数",
    "realloc may move the cells to a new block.": "realloc 可能把数据移到新的内存块。",
    "The cell stays in memory until a push replaces it.":
      "格子仍留在内存里，直到被下一次入栈覆盖。",
  },
} satisfies LessonPlan;
