import type { ExercisePlan } from "../../lesson";

const BOUNDS = "  if (!Inside(next)) return 0;\n";
const DECISION = "  return there == 1";

export default [
  {
    id: "mend-alias",
    title: { en: "Fix the alias bug", zh: "修正浅拷贝错误" },
    assignment: {
      task: {
        en: "Change `SaveShortPath` so that later pushes cannot damage `shortPath`. Leak no memory: free every block by the end of `main`.",
        zh: "修改 `SaveShortPath`，使之后的入栈不会破坏 `shortPath`，并且不发生内存泄漏：`main` 结束前要释放所有内存块。",
      },
      advice: {
        en: "`shortPath` needs a block of its own, with the cells copied into it. A route may be saved more than once.",
        zh: "`shortPath` 需要自己的内存块，再把格子复制进去。注意路径可能保存不止一次。",
      },
      function: "SaveShortPath",
      rules: { forbidsLeaks: true },
      hints: "none",
    },
    variant: "alias",
    maze: "loop",
  },
  {
    id: "test-bounds",
    title: { en: "Test the bounds first", zh: "先判断是否越界" },
    assignment: {
      task: {
        en: "`CanEnter` reads outside `maze`. Change it so that it never does, and still finds a shortest route.",
        zh: "`CanEnter` 会越界读取 `maze`。修改它，使它不再越界，并且仍能找到最短路径。",
      },
      advice: {
        en: "Statements run in order. When `next` is outside, which line comes first: the read, or the test?",
        zh: "语句按顺序执行。当 `next` 在迷宫之外时，先执行的是读取，还是判断？",
      },
      function: "CanEnter",
      rules: { forbidsLeaks: true },
      hints: "none",
    },
    variant: "copy",
    changes: [
      [BOUNDS, ""],
      [DECISION, BOUNDS + DECISION],
    ],
    maze: "loop",
  },
  {
    id: "skip-ties",
    title: { en: "Stop entering ties", zh: "不再走等长的路" },
    assignment: {
      task: {
        en: "This room takes thousands of calls. Change `CanEnter` so that it refuses a way that is no shorter than before.",
        zh: "这个房间要调用几千次。修改 `CanEnter`：新路线不比原来的短，就不再进入。",
      },
      advice: {
        en: "What mark would `next` get from here? Compare that with `there`.",
        zh: "从这里走过去，`next` 会得到什么标记？把它和 `there` 比较。",
      },
      function: "CanEnter",
      rules: { forbidsLeaks: true },
      hints: "none",
    },
    variant: "copy",
    maze: "room",
    demands: { forbidsTies: true },
  },
] satisfies ExercisePlan[];
