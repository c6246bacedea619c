export default {
  en: {
    title: "Memory",
    label: "Diagram of the globals, the calls and the heap. The Values tab has the same as text.",
    gap: "⋮ {count} more calls",
    more: "{count} more",
    shared: "shared",
    freed: "freed",
    leaked: "leaked",
  },
  zh: {
    title: "内存",
    label: "全局变量、栈帧和堆的示意图。“变量”页以文字给出同样的内容。",
    gap: "⋮ 另有 {count} 层调用",
    more: "另有 {count} 项",
    shared: "共用",
    freed: "已释放",
    leaked: "泄漏",
  },
};
