export default {
  en: {
    title: "Memory",
    label: "Diagram of the globals, the calls and the heap. The Values tab has the same as text.",
    gap: "⋮ {count} more call | ⋮ {count} more calls",
    more: "{count} more",
    undrawn:
      "The heap is too large to draw. {count} more block is listed in Values. | The heap is too large to draw. {count} more blocks are listed in Values.",
    shared: "shared",
    freed: "freed",
    leaked: "leaked",
  },
  zh: {
    title: "内存",
    label: "全局变量、栈帧和堆的示意图。“变量”页以文字给出同样的内容。",
    gap: "⋮ 另有 {count} 层调用",
    more: "另有 {count} 项",
    undrawn: "堆太大，无法全部画出。另有 {count} 个块，列在“变量”页中。",
    shared: "共用",
    freed: "已释放",
    leaked: "泄漏",
  },
};
