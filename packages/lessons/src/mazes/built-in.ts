import { generateMaze, parseOwnMaze, USUAL_RECIPE, type Maze } from "@mazestep/core";
import type { Bilingual } from "../wording";
import { SEEDED_COUNT, seededMaze } from "./seeded";

interface BuiltInMaze {
  readonly id: string;
  readonly maze: Maze;
  readonly shows: Bilingual;
}

/** Links and commands know a maze by its id, which is also its English name. */
const CHINESE_NAMES: ReadonlyMap<string, string> = new Map([
  ["loop", "回路"],
  ["jump", "跳跃"],
  ["article", "无回路"],
  ["shorter-later", "先长后短"],
  ["long-detour", "绕远路"],
  ["no-route", "无路可走"],
  ["room", "空房间"],
  ["generated", "随机生成"],
]);

export const mazeName = (id: string): Bilingual => ({ en: id, zh: CHINESE_NAMES.get(id) ?? id });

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
    "path 扩容后地址改变；浅拷贝读到已释放的内存",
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
    maze: generateMaze(USUAL_RECIPE),
    shows: {
      en: "25×25 from the generator, with many dead ends",
      zh: "随机生成的 25×25 迷宫，死路很多",
    },
  },
];

let checked: readonly BuiltInMaze[] | undefined;

/** What an answer to an exercise is run on, smallest first: the seeded mazes and the drawn ones. */
export function checkMazes(): readonly BuiltInMaze[] {
  const area = ({ maze }: BuiltInMaze): number => maze.rows * maze.cols;
  return (checked ??= [
    ...MAZES.filter(({ id }) => `./${id}.txt` in drawings),
    ...Array.from({ length: SEEDED_COUNT }, (_, i) => ({
      id: `check-${i + 1}`,
      maze: seededMaze(i + 1),
      shows: { en: "One that exercises are checked on", zh: "用于检查练习的迷宫" },
    })),
  ].sort((a, b) => area(a) - area(b)));
}

export function findMaze(id: string | undefined): BuiltInMaze | undefined {
  return (id?.startsWith("check-") ? checkMazes() : MAZES).find((maze) => maze.id === id);
}
