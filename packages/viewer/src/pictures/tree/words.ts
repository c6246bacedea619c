export default {
  en: { title: "Tree", now: "now" },
  zh: { title: "树", now: "当前" },
};
