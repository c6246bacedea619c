import type { Stop } from "../../stop";

export default [
  {
    at: { code: "int Factorial(int n) {", call: "Factorial(3)" },
    tabs: { picture: "call-tree" },
    unit: "move",
    steps: 2,
    title: { en: "A smaller problem", zh: "化为更小的问题" },
    text: {
      en: "3! is 3 times 2!, so `Factorial(3)` calls `Factorial(2)` and waits. Each call has its own `n`.",
      zh: "3! 等于 3 乘 2!，所以 `Factorial(3)` 调用 `Factorial(2)` 并等待结果。每层调用都有自己的 `n`。",
    },
  },
  {
    at: { code: "int Factorial(int n) {", call: "Factorial(0)" },
    unit: "move",
    steps: 4,
    title: { en: "The base case", zh: "递归出口" },
    text: {
      en: "`Factorial(0)` needs no other call. Watch its 1 go back up, and each waiting call multiply it.",
      zh: "`Factorial(0)` 不必再调用自己。看它返回的 1 怎样逐层传回，每一层再乘上自己的 `n`。",
    },
  },
  {
    at: { code: "int Factorial(int n) {", call: "Factorial(-1)" },
    variant: "no-base",
    isComparing: true,
    unit: "move",
    title: { en: "No base case", zh: "缺少递归出口" },
    question: {
      en: "On the right, the base case is missing. What does `Factorial(0)` do now?",
      zh: "右边去掉了递归出口。现在 `Factorial(0)` 会做什么？",
    },
    text: {
      en: "It calls `Factorial(-1)`. Nothing tells the recursion that 0 is special.",
      zh: "它接着调用 `Factorial(-1)`。没有哪行代码告诉递归到 0 就该停下。",
    },
  },
  {
    at: "end",
    variant: "no-base",
    title: { en: "The stack overflows", zh: "栈溢出" },
    text: {
      en: "No call ever returned. Each one kept its place on the stack, until there was no room for the next.",
      zh: "没有一层调用返回过。每一层都占着栈空间，直到再也放不下新的调用。",
    },
  },
  {
    at: { code: "int Fib(int n) {", call: "Fib(2)" },
    unit: "move",
    predictions: 2,
    title: { en: "Two calls each", zh: "一层两次调用" },
    text: {
      en: "`Fib` calls itself twice, so its calls form a tree. Only one path of that tree is in progress at a time.",
      zh: "`Fib` 两次调用自己，所以这些调用构成一棵树。任何时刻只有树上的一条路径正在执行。",
    },
  },
  {
    at: { code: "int Fib(int n) {", call: "Fib(3)", nthCall: 2 },
    unit: "move",
    title: { en: "The same work again", zh: "重复计算" },
    question: {
      en: "`Fib(4)` is done. What does `Fib(5)` call next, and have we seen that call before?",
      zh: "`Fib(4)` 算完了。`Fib(5)` 接下来调用什么？这个调用之前出现过吗？",
    },
    text: {
      en: "`Fib(3)` was worked out a moment ago, but nobody kept the result. All of its calls are made again.",
      zh: "`Fib(3)` 刚才已经算过，但结果没有保存，它下面的调用全都要重来一遍。",
    },
  },
  {
    at: { code: "return table[n];", call: "Fib(3)", nthCall: 2 },
    variant: "table",
    tabs: { picture: "array" },
    title: { en: "A table of results", zh: "把结果记下来" },
    text: {
      en: "This version keeps each result in `table`. The second `Fib(3)` finds its answer there, and makes no call.",
      zh: "这个版本把每个结果存入 `table`。第二次调用 `Fib(3)` 时直接查到答案，不再向下递归。",
    },
  },
  {
    at: "end",
    variant: "table",
    isComparing: true,
    tabs: { picture: "call-tree", compared: "counts" },
    title: { en: "What the table saves", zh: "省下了多少" },
    text: {
      en: "The answer is the same, in 9 calls and not 15. Try `Fib(9)`: the gap grows fast.",
      zh: "答案相同，调用却从 15 次减到 9 次。试试 `Fib(9)`：差距会迅速拉大。",
    },
  },
] satisfies Stop[];
