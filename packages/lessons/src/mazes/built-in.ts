import { generateMaze, parseOwnMaze, type Maze } from "@mazestep/core";
import type { Bilingual } from "../lesson";

export interface BuiltInMaze {
  readonly id: string;
  readonly maze: Maze;
  readonly shows: Bilingual;
}

const drawings = import.meta.glob<string>("./*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

function drawn(id: string, en: string, zh: string): BuiltInMaze {
  return { id, maze: parseOwnMaze(drawings[`./${id}.txt`]), shows: { en, zh } };
}

export const MAZES: readonly BuiltInMaze[] = [
  drawn(
    "loop",
    "A loop lowers marks; the alias loses 7 of its 9 cells",
    "回路使标记变小；浅拷贝的 9 格中有 7 格被覆盖",
  ),
  drawn(
    "jump",
    "The alias ends at the exit, but jumps there",
    "浅拷贝的终点是出口，却是“跳”过去的",
  ),
  drawn("article", "No loop; the alias is right by luck", "没有回路；浅拷贝侥幸正确"),
  drawn(
    "shorter-later",
    "Saves twice; with free, the alias frees path’s block",
    "保存两次；保留 free 的浅拷贝会释放 path 的内存块",
  ),
  drawn(
    "long-detour",
    "path grows and moves; the alias reads freed memory",
    "path 扩容搬家；浅拷贝读到已释放的内存",
  ),
  drawn(
    "no-route",
    "The exit cannot be reached, so nothing is saved",
    "出口不可达，什么也不会保存",
  ),
  drawn(
    "room",
    "An open room: thousands of calls, or one visit per cell",
    "空旷的房间：几千次调用，或每格只访问一次",
  ),
  {
    id: "generated",
    maze: generateMaze({ rows: 25, cols: 25, seed: 1, loops: 0 }),
    shows: {
      en: "25×25 from the generator, with many dead ends",
      zh: "随机生成的 25×25 迷宫，死路很多",
    },
  },
];

export function findMaze(id: string | undefined): BuiltInMaze | undefined {
  return MAZES.find((maze) => maze.id === id);
}
