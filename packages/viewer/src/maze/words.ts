export default {
  en: {
    title: "Maze",
    label:
      "Maze of {rows} rows and {cols} columns. Arrow keys move over it, and Enter picks a cell.",
    paintingLabel:
      "Maze editor, {rows} rows and {cols} columns. Arrow keys move, Space applies the tool, and Shift with an arrow paints on.",
    entry: "entry",
    exit: "exit",
    current: "current",
    tested: "tested",
    picked: "just picked",
    marks: "0 is a wall and 1 unvisited, so marks start at 2.",
    visits: "0 is a wall, 1 unvisited and 2 visited.",
    arrows: "☆ entry, ★ exit, → the route, × abandoned.",
    carving: "☆ entry, ★ exit.",
    coordinates: "Cells are (row, column).",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    missing:
      "The maze is read from “{name}”, which this program no longer has in that form. You can still step through it by line.",
    notCalled:
      "This run has not called {name}, so there is no search to draw. You can still step through it by line.",
  },
  zh: {
    title: "迷宫",
    label: "{rows} 行 {cols} 列的迷宫。用方向键移动，按回车选择格子。",
    paintingLabel:
      "迷宫编辑器，{rows} 行 {cols} 列。方向键移动，空格使用工具，Shift 加方向键连续绘制。",
    entry: "入口",
    exit: "出口",
    current: "当前格",
    tested: "正在试探",
    picked: "刚取出的墙",
    marks: "0 是墙，1 是未访问，所以标记从 2 开始。",
    visits: "0 是墙，1 是未访问，2 是已访问。",
    arrows: "☆ 入口，★ 出口，→ 路径，× 已放弃。",
    carving: "☆ 入口，★ 出口。",
    coordinates: "坐标是（行，列）。",
    zoomIn: "放大",
    zoomOut: "缩小",
    missing: "迷宫图要从“{name}”读取，而程序里已经找不到这种形式的它了。仍然可以逐行执行。",
    notCalled: "这次运行没有调用 {name}，没有搜索可画。仍然可以逐行执行。",
  },
};
