export default {
  en: {
    lesson: "Lesson",
    maze: "Maze: {name}",
    ownMaze: "my maze",
    ownMazeDetail: "The one that you drew, generated or opened",
    variant: "Variant",
    compare: "Side by side",
  },
  zh: {
    lesson: "课程",
    maze: "迷宫：{name}",
    ownMaze: "我的迷宫",
    ownMazeDetail: "你绘制、生成或打开的迷宫",
    variant: "版本",
    compare: "并排对比",
  },
};
