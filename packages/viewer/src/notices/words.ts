export default {
  en: {
    title: "Notices",
    dismiss: "Dismiss",
    restarted: "The engine stopped ({reason}), so another was started. Your work is kept.",
    stopped: "The engine stopped again on this program ({reason}). Your work is kept.",
    runAgain: "Run it again",
    atLimit: "The run reached its limit after {steps} steps.",
    keepGoing: "Keep going",
    isCpp: "This program was read as C, but it is C++.",
    runAsCpp: "Run it as C++",
  },
  zh: {
    title: "提示",
    dismiss: "知道了",
    restarted: "运行引擎意外停止（{reason}），已重新启动。你的修改都还在。",
    stopped: "运行这个程序时，引擎再次停止（{reason}）。你的修改都还在。",
    runAgain: "重新运行",
    atLimit: "运行 {steps} 步后达到了上限。",
    keepGoing: "继续运行",
    isCpp: "这个程序是 C++ 程序，却按 C 语言编译了。",
    runAsCpp: "按 C++ 运行",
  },
};
