export default {
  en: {
    title: "Code",
    editor: "C code. An edit runs by itself. Press Escape to leave the editor.",
    nextLine: "This line runs next",
    reset: "Reset",
    resetHint: "Restore the lesson’s code",
  },
  zh: {
    title: "代码",
    editor: "C 代码。修改后会自动重新运行。按 Esc 离开编辑器。",
    nextLine: "接下来执行这一行",
    reset: "还原",
    resetHint: "还原为课程的代码",
  },
};
