import type { Stop } from "../../stop";

export default [
  {
    at: "growth",
    title: { en: "The calls are the route", zh: "调用栈就是路径" },
    text: {
      en: "No variable holds the route. Read the call stack from the bottom up, and you have it.",
      zh: "没有哪个变量保存路径。从下往上读调用栈，就是走过的路。",
    },
  },
  {
    at: "exit",
    title: { en: "An exit", zh: "到达出口" },
    text: {
      en: "This is the first route that the order of directions leads to. It need not be the shortest.",
      zh: "这是按方向顺序最先找到的路径，不一定是最短的。",
    },
  },
  {
    at: "refusal",
    title: { en: "Marks", zh: "标记的作用" },
    text: {
      en: "Each call marks its cell first, so a later call can tell that it has been here.",
      zh: "每层调用先给自己的格子做标记，之后的调用就知道这里已经来过。",
    },
  },
  {
    at: "revisit",
    variant: "no-mark",
    title: { en: "Without the mark", zh: "如果不做标记" },
    text: {
      en: "This version forgets to mark. A cell that is still on the route looks new, and is entered again.",
      zh: "这个版本忘了做标记。还在路径上的格子看起来像没来过，于是又被进入。",
    },
  },
  {
    at: "fault",
    variant: "no-mark",
    title: { en: "Stack overflow", zh: "栈溢出" },
    text: {
      en: "Each call takes a frame, and none returns. A recursion must come nearer its end with every call.",
      zh: "每次调用都占用一个栈帧，却没有一次返回。递归的每一层都必须更接近终止条件。",
    },
  },
] satisfies Stop[];
