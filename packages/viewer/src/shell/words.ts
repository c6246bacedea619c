export default {
  en: {
    otherLanguage: "中文",
    watchFor: "What to watch for",
  },
  zh: {
    otherLanguage: "English",
    watchFor: "观察要点",
  },
};
