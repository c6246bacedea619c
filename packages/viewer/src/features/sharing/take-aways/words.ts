export default {
  en: {
    maze: "Maze",
    memory: "Memory diagram",
    "call-tree": "Call tree",
    saveAs: "{picture}: save as {format}",
    failed: "The browser could not make that picture. Try SVG, or zoom in first.",
  },
  zh: {
    maze: "迷宫",
    memory: "内存图",
    "call-tree": "调用树",
    saveAs: "{picture}：保存为 {format}",
    failed: "浏览器无法生成这张图片。请改用 SVG，或先放大。",
  },
};
