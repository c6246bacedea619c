export default {
  en: {
    pictures: "Pictures",
    details: "Details",
  },
  zh: {
    pictures: "图示",
    details: "详情",
  },
};
