export default {
  en: { title: "Board", piece: "Row {row}, column {col}", tried: "tried" },
  zh: { title: "棋盘", piece: "第 {row} 行第 {col} 列", tried: "已试过" },
};
