export default {
  en: {
    pictures: "Pictures",
    details: "Details",
    data: "Data",
  },
  zh: {
    pictures: "图示",
    details: "详情",
    data: "数据",
  },
};
