export default { en: { title: "Array" }, zh: { title: "数组" } };
