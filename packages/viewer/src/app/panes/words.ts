export default {
  en: {
    pictures: "Pictures",
    details: "Details",
    data: "Calls and values",
    nothingYet: "nothing yet",
    setUp: "{picture}: set it up…",
  },
  zh: {
    pictures: "图示",
    details: "详情",
    data: "调用与变量",
    nothingYet: "还没有内容",
    setUp: "{picture}：手动设置…",
  },
};
