export default {
  en: {
    memory: "Memory diagram",
    saveAs: "{picture}: save as {format}",
    animate: "{picture}: save as an animation",
    animates:
      "An animated GIF from this step on, in steps of the present size. At most {most} steps.",
    steps: "Steps",
    pace: "Steps a second",
    saveAnimation: "Save the animation",
    making: "Making the animation",
    cancel: "Cancel",
    failed: "The browser could not make that picture. Try SVG, or zoom in first.",
  },
  zh: {
    memory: "内存图",
    saveAs: "{picture}：保存为 {format}",
    animate: "{picture}：保存为动画",
    animates: "从当前这一步起，按当前的步长生成 GIF 动画，最多 {most} 步。",
    steps: "步数",
    pace: "每秒步数",
    saveAnimation: "保存动画",
    making: "正在生成动画",
    cancel: "取消",
    failed: "浏览器无法生成这张图片。请改用 SVG，或先放大。",
  },
};
