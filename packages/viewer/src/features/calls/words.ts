export default {
  en: {
    title: "Call stack",
    watchFor: "What to watch for",
  },
  zh: {
    title: "调用栈",
    watchFor: "观察要点",
  },
};
