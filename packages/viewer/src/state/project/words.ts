// The names that stores give to what the user has not named.
export default {
  en: {
    copyOf: "{title} (shared)",
    ownMaze: "my maze",
  },
  zh: {
    copyOf: "{title}（分享）",
    ownMaze: "我的迷宫",
  },
};
