import type { verdicts as english } from "./en";

export const verdicts: typeof english = {
  searching: "搜索中",
  "nothing-saved": "尚未保存路径",
  "best-so-far": "目前最短：{count} 格",
  found: "找到一条 {count} 格的路径",
  damaged: "保存的路径已被破坏",
  dangling: "{answer} 指向已释放的内存",
  stopped: "搜索没有结束就停止了",
  "no-route": "没有路径，迷宫确实无解",
  shortest: "{answer} 是最短路径",
  "shortest.lucky": "{answer} 侥幸正确",
  longer: "路径长 {count} 格；最短的是 {shortest} 格",
  missed: "没找到路径，其实有一条 {shortest} 格的",
  "wrong-start": "{answer} 的起点是 {cell}，不是入口",
  "wrong-end": "{answer} 的终点是 {cell}，不是出口",
  "through-wall": "{answer} 穿过了 {cell} 的墙",
  jumps: "{answer} 从 {from} 跳到了 {to}",
  carving: "生成中",
  carved: "迷宫已生成",
  "exit-walled": "出口仍然是墙",
  "the-route": "所得路径",
};
