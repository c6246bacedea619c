export default {
  en: {
    title: "Findings",
    none: "No memory fault was found in this run.",
    unchecked: "No memory fault was found. The answer was not checked.",
    noneYet: "No findings so far.",
    stopped: "The run was stopped at its limit, so it has not been checked to its end.",
    error: "Error",
    warning: "Warning",
  },
  zh: {
    title: "诊断",
    none: "这次运行没有发现内存错误。",
    unchecked: "没有发现内存错误，但答案是否正确还没有检查。",
    noneYet: "到目前为止没有诊断信息。",
    stopped: "运行达到上限后被停止，因此没能检查到程序结束。",
    error: "错误",
    warning: "警告",
  },
};
