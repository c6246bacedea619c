import anyRoute from "./lessons/any-route/tour";
import breadthFirst from "./lessons/breadth-first/tour";
import shortestRoute from "./lessons/shortest-route/tour";
import type { Stop } from "./stop";

const stopAt = (tour: readonly Stop[], at: Stop["at"]): Stop =>
  tour.filter((stop) => stop.at === at)[0];

const SHORTEST = { lesson: "shortest-route" };
const BESIDE = { ...SHORTEST, variant: "alias", isComparing: true };

/** The 45-minute class of the teacher's guide, which links to these stops by number. */
export const PLAN: readonly Stop[] = [
  {
    lesson: "any-route",
    at: "start",
    steps: 12,
    title: { en: "Recursion in a maze", zh: "用递归走迷宫" },
    text: {
      en: "Each call of `GetPath` handles one cell. As it goes on, read the route from the call stack.",
      zh: "`GetPath` 的每层调用只处理一个格子。请一边看，一边从调用栈中读出路径。",
    },
  },
  {
    lesson: "any-route",
    variant: "no-mark",
    at: { move: 12 },
    title: { en: "Forget the mark", zh: "忘记做标记" },
    text: {
      en: "This version forgets to mark its cell, and the calls go round in a cycle. What will stop it?",
      zh: "这个版本忘了给格子做标记，于是调用在绕圈子。它什么时候才会停？",
    },
  },
  { lesson: "any-route", ...stopAt(anyRoute, "fault") },
  ...(["opening", "growth", "loss", "refusal"] as const).map((at) => ({
    ...SHORTEST,
    ...stopAt(shortestRoute, at),
    steps: 2,
  })),
  { ...SHORTEST, ...stopAt(shortestRoute, "exit") },
  { ...SHORTEST, ...stopAt(shortestRoute, "save") },
  {
    ...SHORTEST,
    at: { move: 8 },
    predictions: 4,
    title: { en: "Predict the backtracking", zh: "预测回溯" },
    text: {
      en: "Back to the first dead end. Now it is your turn: say what the program does next.",
      zh: "回到第一条死路。现在轮到你们：说一说程序接下来会做什么。",
    },
  },
  {
    ...SHORTEST,
    ...stopAt(shortestRoute, "join"),
    title: { en: "Save the pointer instead", zh: "只保存指针" },
    text: {
      en: "This version saves the route with `shortPath.items = path->items`. Can one line replace four?",
      zh: "这个版本用 `shortPath.items = path->items` 保存路径。这一行能代替原来的四行吗？",
    },
  },
  {
    ...SHORTEST,
    variant: "alias",
    at: { move: 40 },
    predictions: 1,
    title: { en: "Predict the damage", zh: "预测后果" },
    text: {
      en: "The route is saved, and the search goes on. No line that runs from here to the next push names `shortPath`.",
      zh: "路径已经保存，搜索还在继续。从这里到下一次入栈，没有哪一行代码提到 `shortPath`。",
    },
  },
  {
    ...BESIDE,
    at: "save",
    title: { en: "Copy beside alias", zh: "对比深拷贝与浅拷贝" },
    text: {
      en: "Both runs have just saved the same route. Count the blocks of memory on each side.",
      zh: "两边刚刚保存了同一条路径。数一数两侧各有几个内存块。",
    },
  },
  {
    ...BESIDE,
    at: { move: 47 },
    title: { en: "The exit is overwritten", zh: "出口被覆盖" },
    text: {
      en: "The same push runs on both sides. On the right it also overwrites the exit in `shortPath`.",
      zh: "两边执行的是同一次入栈。在右边，它还覆盖了 `shortPath` 中的出口。",
    },
  },
  { ...SHORTEST, ...stopAt(shortestRoute, "result") },
  {
    ...BESIDE,
    maze: "article",
    at: "end",
    title: { en: "Right by luck", zh: "侥幸正确" },
    text: {
      en: "On this maze, the same bug gives the right answer. What does one passing test prove?",
      zh: "在这个迷宫上，同样的错误却得到了正确的答案。通过一次测试能说明什么？",
    },
  },
  {
    ...BESIDE,
    maze: "long-detour",
    at: "end",
    title: { en: "Worse than wrong", zh: "悬空指针" },
    text: {
      en: "Here `path` grew, and `realloc` moved its block. Which pointer was told?",
      zh: "这次 `path` 扩容时，`realloc` 换了内存块。哪个指针得到了更新？",
    },
  },
  {
    lesson: "mend-alias",
    at: "start",
    title: { en: "Fix it", zh: "动手改错" },
    text: { en: "Work in pairs, and then press Check.", zh: "两人一组完成，然后点“检查”。" },
  },
  {
    lesson: "breadth-first",
    ...stopAt(breadthFirst, "end"),
    title: { en: "A better algorithm", zh: "更好的算法" },
  },
  {
    lesson: "skip-ties",
    at: "start",
    title: { en: "Homework", zh: "布置作业" },
    text: {
      en: "Do this exercise at home, and send back the link from Share.",
      zh: "请课后完成这道练习，用“分享”生成的链接交作业。",
    },
  },
];
