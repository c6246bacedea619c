export default {
  en: { title: "Output", jump: "Go to the step that printed this" },
  zh: { title: "输出", jump: "跳到输出这一行的那一步" },
};
