export default {
  en: {
    memory: "Memory diagram",
    saveAs: "{picture}: save as {format}",
    failed: "The browser could not make that picture. Try SVG, or zoom in first.",
  },
  zh: {
    memory: "内存图",
    saveAs: "{picture}：保存为 {format}",
    failed: "浏览器无法生成这张图片。请改用 SVG，或先放大。",
  },
};
