export default {
  en: {
    title: "What happened",
    side: "{side}: ",
    difference: "Go to the first difference",
    failure:
      "mazestep itself failed ({message}). Your code is unchanged: edit it or choose a maze to run again.",
    notLoaded: "This program needs the part that could not be loaded. Your work is kept.",
    toLine: "Go to where the changed line runs",
    toOutput: "Go to where the output differs",
    toEnding: "Go to the end, which differs",
    toFinding: "Go to where it goes wrong",
  },
  zh: {
    title: "这一步发生了什么",
    side: "{side}：",
    difference: "跳到第一处不同",
    failure:
      "mazestep 自身出错了（{message}）。你的代码没有改动：修改代码或换一个迷宫即可重新运行。",
    notLoaded: "这个程序需要用到未能载入的那一部分。你的修改都还在。",
    toLine: "跳到不同的代码执行处",
    toOutput: "跳到输出不同处",
    toEnding: "跳到不同的结尾",
    toFinding: "跳到出错处",
  },
};
