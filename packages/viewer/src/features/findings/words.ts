export default {
  en: {
    title: "Findings",
    none: "Nothing was found wrong in this run.",
    noneYet: "No findings so far.",
    stopped: "The run was stopped at its limit, so it has not been checked to its end.",
    error: "Error",
    warning: "Warning",
  },
  zh: {
    title: "诊断",
    none: "这次运行没有发现问题。",
    noneYet: "到目前为止没有诊断信息。",
    stopped: "运行达到上限后被停止，因此没能检查到程序结束。",
    error: "错误",
    warning: "警告",
  },
};
