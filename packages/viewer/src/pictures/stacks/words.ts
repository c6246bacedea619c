export default {
  en: { title: "Stacks", below: "{count} more" },
  zh: { title: "栈", below: "另有 {count} 个" },
};
