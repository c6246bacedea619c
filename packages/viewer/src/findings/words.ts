export default {
  en: {
    title: "Findings",
    none: "Nothing was found wrong in this run.",
    error: "Error",
    warning: "Warning",
  },
  zh: { title: "诊断", none: "这次运行没有发现问题。", error: "错误", warning: "警告" },
};
