import type { Assumption, MazeProblem } from "@mazestep/core";

export const mazeProblems: Record<MazeProblem["kind"], string> = {
  empty: "文件或文本是空的，没有迷宫。",
  workbook: "这个文件不是文本。如果它是 .xlsx 之类的电子表格，请另存为 CSV 后再打开。",
  "no-grid": "没有在这段文字里找到迷宫。请每行写迷宫的一行，例如 #S..E# 或 1 0 0 1。",
  "too-large": "迷宫太大了，最多 {limit} 行、{limit} 列。",
  "ragged-row": "第 {line} 行的长度是 {length}，而其他行是 {expected}。请让每一行一样长。",
  "unknown-character":
    "第 {line} 行第 {column} 列：“{character}”在这个迷宫里不是墙、通路、入口或出口。请替换或删除它。",
  "missing-cell": "第 {line} 行第 {column} 列：少了一格。请补上墙或通路。",
  unfinished: "迷宫在第 {line} 行中断了。请补全其余部分，直到结尾的那一行。",
  "unknown-header":
    "从第 {line} 行开始的文件头有 {count} 个数。请先写大小；如有入口和出口，再各写两个数。",
  "size-mismatch":
    "第 {line} 行写的大小是 {declared}，但迷宫有 {rows} 行、{cols} 列。请改正大小或迷宫的各行。",
  "unknown-wall": "“{wall}”不能作为这个迷宫的墙。可以选：{symbols}。",
  "several-entries":
    "第 {line} 行第 {column} 列：出现了第二个入口，第一个在第 {firstLine} 行。请只保留一个。",
  "entry-outside":
    "入口 {cell} 在迷宫之外：迷宫有 {rows} 行、{cols} 列，从 0 开始数。请选迷宫内的格子。",
  "exit-outside":
    "出口 {cell} 在迷宫之外：迷宫有 {rows} 行、{cols} 列，从 0 开始数。请选迷宫内的格子。",
  "entry-on-wall": "入口 {cell} 在墙上。请选一格通路，或检查哪个符号表示墙。",
  "exit-on-wall": "出口 {cell} 在墙上。请选一格通路，或检查哪个符号表示墙。",
  "entry-is-exit": "{cell} 既是入口又是出口。请移动其中一个。",
  "no-room": "迷宫至少要有两格通路，用作入口和出口。请打通几格，或检查哪个符号表示墙。",
};

export const mazeAssumptions: Record<Assumption["kind"], string> = {
  wall: "已假定“{wall}”是墙，“{open}”是通路。",
  entry: "没有标出入口，已假定为 {cell}。",
  exit: "没有标出出口，已假定为 {cell}。",
  "row-col-order": "已假定第 {line} 行起的坐标先写行、后写列。",
  "x-y-order": "已假定第 {line} 行起的坐标先写 x（列）、后写 y（行）。",
  "counted-from-one": "已假定第 {line} 行起的坐标从 1 开始数。",
  "skipped-line": "已把第 {line} 行当作标题或说明跳过：“{text}”。",
  "padded-row": "已假定较短的行（最早在第 {line} 行）丢了行尾的空格，并补为通路。",
  "empty-line-is-row": "已假定空行（最早在第 {line} 行）是整行的通路。如果不是，请删除它们。",
  "skipped-empty-line":
    "已跳过空行（最早在第 {line} 行）。如果它们是迷宫的行，请在迷宫的每格通路里写一个点（.）。",
  "open-edge": "已假定边上空白的行和列是通路，所以迷宫是 {rows}×{cols}。如果它们只是留白，请删除。",
  margin: "已把边上空白的行或列当作留白去掉。如果它们属于迷宫，请在每格通路里写一个点（.）。",
  "spaced-out":
    "已假定每隔一列的空格只是格子之间的间隔。如果它们是通路，请在每格通路里写一个点（.）。",
  "column-numbers": "第 {line} 行是列号，已跳过。",
  "row-numbers": "第一列是行号，已跳过。",
  "largest-array": "这里有多个数组，已假定最大的那个（第 {line} 行）是迷宫。",
  "partly-filled-array":
    "第 {line} 行的数组声明为 {declared}，已假定迷宫只是写出来的 {rows}×{cols} 格。",
};
