export default {
  en: {
    title: "Graph",
    now: "now",
    vertex: "vertex",
    edge: "edge from {from} to {to}",
    some: "The first {shown} of {count} vertices.",
  },
  zh: {
    title: "图",
    now: "当前",
    vertex: "顶点",
    edge: "从 {from} 到 {to} 的边",
    some: "共 {count} 个顶点，这里是前 {shown} 个。",
  },
};
