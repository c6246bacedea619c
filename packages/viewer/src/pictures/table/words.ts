export default {
  en: {
    title: "Table",
    active: "filled in",
    together: "{names} are one table, so this changed them all.",
    shared: "Rows {rows} are one block, so this changed them all.",
    undone: "{cell} is undone: it was {was}.",
    was: "{cell} was {was}.",
  },
  zh: {
    title: "表格",
    active: "已填写",
    together: "{names} 是同一个表，所以它们都被改了。",
    shared: "第 {rows} 行是同一块内存，所以它们都被改了。",
    undone: "{cell} 已撤销，原为 {was}。",
    was: "{cell} 原为 {was}。",
  },
};
