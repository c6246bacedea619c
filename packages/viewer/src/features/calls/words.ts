export default {
  en: {
    title: "Call stack",
    changed: "{given} (now {value})",
    watchFor: "What to watch for",
    line: "line {line}",
    offer: "New here? Learn, at the top, has a guided tour.",
  },
  zh: {
    title: "调用栈",
    changed: "{given}（现为 {value}）",
    watchFor: "观察要点",
    line: "第 {line} 行",
    offer: "第一次使用？顶部的“学习”里有导览。",
  },
};
