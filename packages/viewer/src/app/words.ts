export default {
  en: {
    otherLanguage: "中文",
    pane: "Pane to show",
    pictures: "Picture",
    code: "Code",
    calls: "Calls",
    data: "Data",
    output: "Output",
  },
  zh: {
    otherLanguage: "English",
    pane: "显示哪个窗格",
    pictures: "图示",
    code: "代码",
    calls: "调用栈",
    data: "数据",
    output: "输出",
  },
};
