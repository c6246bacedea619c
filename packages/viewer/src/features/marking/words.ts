// The rest is in `@mazestep/messages/marking`, which loads with the table.
export default {
  en: {
    mark: "Mark a class…",
    markHint: "Run a folder or zip of hand-ins on these cases",
    zip: "A zip holds a class's work to mark. Open the teacher's copy first, or unpack the zip to open a program in it.",
  },
  zh: {
    mark: "批改全班…",
    markHint: "用这些用例运行一个文件夹或 zip 里的全部作业",
    zip: "zip 用于批改全班作业。请先打开教师版；如果要打开其中的程序，请先解压。",
  },
};
