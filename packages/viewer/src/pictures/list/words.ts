export default {
  en: { title: "List" },
  zh: { title: "链表" },
};
