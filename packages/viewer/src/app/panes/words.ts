export default {
  en: {
    pictures: "Pictures",
    details: "Details",
    data: "Calls and values",
    nothingYet: "nothing yet",
    "enlarge-pictures": "Enlarge the picture",
    "enlarge-tree": "Enlarge the call tree",
    shrink: "Show the other panes again",
    setUp: "{picture}: set it up…",
  },
  zh: {
    pictures: "图示",
    details: "详情",
    data: "调用与变量",
    nothingYet: "还没有内容",
    "enlarge-pictures": "放大图示窗格",
    "enlarge-tree": "放大调用树窗格",
    shrink: "恢复其他窗格",
    setUp: "{picture}：手动设置…",
  },
};
