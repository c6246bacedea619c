export default {
  en: {
    title: "Call stack",
    columns: "directions · mark",
    columnsHint: "A faint arrow is tried, a filled one in progress, and a plain one waiting",
    tried: "tried",
    active: "in progress",
    waiting: "waiting",
    watchFor: "What to watch for",
  },
  zh: {
    title: "调用栈",
    columns: "方向 · 标记",
    columnsHint: "淡色的箭头已试过，填色的正在试，其余的还没试",
    tried: "已试过",
    active: "正在试",
    waiting: "还没试",
    watchFor: "观察要点",
  },
};
