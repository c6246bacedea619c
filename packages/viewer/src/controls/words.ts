export default {
  en: { close: "Close", resize: "Resize the panes" },
  zh: { close: "关闭", resize: "调整窗格大小" },
};
