export default {
  en: {
    title: "Call tree",
    label: "The calls so far. The up and down arrows choose one, and Enter jumps to it.",
    open: "on the stack",
    deadEnd: "dead end",
    skipped: "{count} earlier calls are left out",
    helpers: "Helpers",
  },
  zh: {
    title: "调用树",
    label: "到目前为止的调用。用上下方向键选择，按 Enter 跳转。",
    open: "在栈中",
    deadEnd: "死路",
    skipped: "已省略更早的 {count} 次调用",
    helpers: "辅助函数",
  },
};
