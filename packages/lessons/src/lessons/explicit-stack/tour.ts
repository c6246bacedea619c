import type { Stop } from "../../stop";

export default [
  {
    at: "growth",
    title: { en: "A stack of our own", zh: "用栈代替递归" },
    text: {
      en: "There is no recursion here. `path` holds each cell and how many directions it has tried, as a frame would.",
      zh: "这里没有递归。`path` 像栈帧一样，记着每个格子以及它试过几个方向。",
    },
  },
  {
    at: "loss",
    title: { en: "A dead end", zh: "死路与回溯" },
    text: {
      en: "A pop does what a return did. The cell below is on top again, and goes on with its next direction.",
      zh: "出栈相当于递归返回：下面的格子重新成为栈顶，接着试它的下一个方向。",
    },
  },
  {
    at: "exit",
    title: { en: "The exit", zh: "到达出口" },
    text: {
      en: "A loop can simply stop, with no calls to unwind.",
      zh: "循环可以直接结束，不必逐层返回。",
    },
  },
  {
    at: "result",
    title: { en: "The route", zh: "读出路径" },
    text: {
      en: "Every dead end has been popped, so what is left on the stack is the route.",
      zh: "死路都已出栈，栈里剩下的就是路径。",
    },
  },
] satisfies Stop[];
