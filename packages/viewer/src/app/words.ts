export default {
  en: {
    otherLanguage: "中文",
    pane: "Pane to show",
    pictures: "Picture",
    code: "Code",
    calls: "Calls",
    output: "Output",
    tree: "Call tree",
    strip: "Routes",
    differs: "Differs",
  },
  zh: {
    otherLanguage: "English",
    pane: "显示哪个窗格",
    pictures: "图示",
    code: "代码",
    calls: "调用栈",
    output: "输出",
    tree: "调用树",
    strip: "路径",
    differs: "不同",
  },
};
