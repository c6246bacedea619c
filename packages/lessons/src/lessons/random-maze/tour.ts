import type { Stop } from "../../stop";

export default [
  {
    at: "acceptance",
    title: { en: "The first opening", zh: "打通第一格" },
    text: {
      en: "Everything begins as wall. The entry is the only candidate, and it is opened.",
      zh: "一开始全是墙。入口是唯一的候选墙，先把它打通。",
    },
  },
  {
    at: "growth",
    title: { en: "Candidates", zh: "候选墙" },
    text: {
      en: "The walls beside each new opening become candidates. The next is picked at random, which is why mazes differ.",
      zh: "每打通一格，它周围的墙就成为候选墙。下一堵墙是随机选的，所以迷宫各不相同。",
    },
  },
  {
    at: "refusal",
    title: { en: "A wall that stays", zh: "保留的墙" },
    text: {
      en: "Opening this one would join two open cells. Keeping it is what keeps the maze free of loops.",
      zh: "打通这堵墙会连通两个通路格。保留它，迷宫里才不会出现回路。",
    },
  },
  {
    at: "result",
    title: { en: "A tree", zh: "一棵树" },
    text: {
      en: "No candidate is left. The open cells form a tree: between any two there is exactly one route.",
      zh: "候选墙已取完。所有通路构成一棵树：任意两格之间恰好有一条路径。",
    },
  },
] satisfies Stop[];
