import type { Stop } from "../../stop";

export default [
  {
    at: "acceptance",
    title: { en: "The queue", zh: "队列" },
    text: {
      en: "Cells join at the back and leave at the front, so nearer cells are always dealt with first.",
      zh: "格子从队尾入队，从队头出队，所以离入口近的总是先处理。",
    },
  },
  {
    at: "refusal",
    title: { en: "One visit each", zh: "每格只访问一次" },
    text: {
      en: "The first way to reach a cell is a shortest one. No mark ever needs lowering.",
      zh: "第一次到达一个格子时，走的就是最短路径，所以标记不需要再改小。",
    },
  },
  {
    at: "exit",
    title: { en: "The wave reaches the exit", zh: "扩展到出口" },
    text: {
      en: "The wave has spread evenly, so the exit’s mark is the least that it could be.",
      zh: "搜索是由近及远逐层扩展的，所以出口的标记已经是最小值。",
    },
  },
  {
    at: "save",
    title: { en: "Reading back", zh: "倒推路径" },
    text: {
      en: "The queue never held a route. The marks do: from the exit, each step goes to a mark that is one smaller.",
      zh: "队列里并没有路径，路径藏在标记里：从出口起，每一步都走向标记小 1 的邻格。",
    },
  },
  {
    at: "end",
    isComparing: true,
    title: { en: "Against the recursion", zh: "与递归对比" },
    text: {
      en: "Both find a shortest route. Compare how many cells each has entered.",
      zh: "两种方法都能找到最短路径。比较一下它们各进入了多少次格子。",
    },
  },
] satisfies Stop[];
