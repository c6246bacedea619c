// The rest is in `@mazestep/messages/marking`, which loads with the table.
export default {
  en: {
    mark: "Mark a class…",
    markHint: "Run a folder or zip of hand-ins on these cases",
    zip: "A zip holds a class's work to mark. Open the teacher's copy first, or unpack the zip to open a program in it.",
    which: "Which program?",
    several: "There are {count} programs here. Choose the one to open.",
    toMark: "To mark them all, open the teacher's copy of the assignment and drop them on it.",
    asOne: "Open all as one program",
    markAll: "Mark them all",
  },
  zh: {
    mark: "批改全班…",
    markHint: "用这些用例运行一个文件夹或 zip 里的全部作业",
    zip: "zip 用于批改全班作业。请先打开教师版；如果要打开其中的程序，请先解压。",
    which: "打开哪个程序？",
    several: "这里有 {count} 个程序，请选择要打开的一个。",
    toMark: "要批改全部作业，请先打开教师版，再把它们拖进来。",
    asOne: "全部作为一个程序打开",
    markAll: "全部批改",
  },
};
