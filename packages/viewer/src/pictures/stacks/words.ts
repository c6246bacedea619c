export default {
  en: { title: "Stacks", front: "front", below: "{count} more" },
  zh: { title: "栈", front: "队首", below: "另有 {count} 个" },
};
