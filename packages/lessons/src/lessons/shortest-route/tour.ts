import type { Stop } from "../../stop";

export default [
  {
    at: "opening",
    title: { en: "The first call", zh: "第一次调用" },
    text: {
      en: "`GetShortPath` handles one cell: it marks it, pushes it on `path`, and tries its four neighbours.",
      zh: "`GetShortPath` 只处理一个格子：做标记，压入 `path`，再依次试探四个邻格。",
    },
  },
  {
    at: "growth",
    title: { en: "One call for each cell", zh: "一格一层递归" },
    text: {
      en: "To go on, the function calls itself. Each waiting call remembers its own cell and which direction it has got to.",
      zh: "要往前走，函数就调用自己，这就是递归。每一层调用都记着自己的格子，以及试到了哪个方向。",
    },
  },
  {
    at: "loss",
    title: { en: "A dead end", zh: "死路与回溯" },
    text: {
      en: "With no direction left, the call pops its cell and returns. Its caller goes on from where it was: that is backtracking.",
      zh: "无路可走时，本层调用让格子出栈并返回，上一层从调用处继续执行。这就是回溯。",
    },
  },
  {
    at: "refusal",
    title: { en: "A refused neighbour", zh: "不能进入的邻格" },
    text: {
      en: "A mark measures the best way to its cell so far. A longer way is refused, so the search never runs in circles.",
      zh: "标记反映的是目前到这一格的最短走法。更长的走法不能进入，所以搜索不会绕圈。",
    },
  },
  {
    at: "exit",
    title: { en: "The first exit", zh: "第一次到达出口" },
    text: {
      en: "`path` now holds a whole route. A shorter one may still be found, so the search will go on, and `path` will change.",
      zh: "`path` 中现在是一条完整的路径。但也许还有更短的，所以搜索要继续，`path` 还会变化。",
    },
  },
  {
    at: "save",
    unit: "line",
    title: { en: "The save", zh: "保存路径：深拷贝" },
    question: {
      en: "These lines save the route. Where do the cells of `shortPath` end up?",
      zh: "这几行代码保存路径。`shortPath` 的格子会存放在哪里？",
    },
    text: {
      en: "`shortPath` gets a block of its own, and the cells are copied into it. Nothing that happens to `path` can reach them.",
      zh: "给 `shortPath` 分配自己的内存块，再把格子逐个复制进去，这就是深拷贝。此后 `path` 怎么变都不影响它。",
    },
  },
  {
    at: "join",
    variant: "alias",
    title: { en: "The joined pointers", zh: "共用指针：浅拷贝" },
    text: {
      en: "Now the bug. This version assigns the pointer and copies no cells. Nothing goes wrong yet.",
      zh: "再看错误的写法：只给指针赋值，不复制格子，这就是浅拷贝。暂时还看不出问题。",
    },
  },
  {
    at: "overwrite",
    variant: "alias",
    title: { en: "The first overwrite", zh: "第一次覆盖" },
    text: {
      en: "Pops did no harm, since each stack has its own `top`. But a push writes into the one block that they share.",
      zh: "出栈不会造成破坏，因为两个栈各有自己的 `top`。但入栈要写内存，写的正是它们共用的那一块。",
    },
  },
  {
    at: "wrong-result",
    variant: "alias",
    title: { en: "The wrong answer", zh: "错误的结果" },
    text: {
      en: "The search itself was right, and so are the marks. Only the saved route is ruined, long after the line that caused it.",
      zh: "搜索本身没有错，标记也都正确，只有保存的路径被破坏了。而导致错误的那一行，早已执行过了。",
    },
  },
  {
    at: "result",
    variant: "alias",
    isComparing: true,
    title: { en: "The fix", zh: "修正方法" },
    text: {
      en: "The copy has two blocks; the alias, two arrows into one. To keep what a pointer points to, copy the cells.",
      zh: "深拷贝有两个内存块，浅拷贝是两个指针指向同一块。要保存指针所指的内容，就必须深拷贝。",
    },
  },
] satisfies Stop[];
