import type { Stop } from "../../stop";

export default [
  {
    at: { code: "void Insert(Node **link, int key) {", call: "Insert(…, 40)" },
    tabs: { picture: "tree" },
    unit: "move",
    steps: 2,
    title: { en: "Down the tree", zh: "沿树向下" },
    text: {
      en: "The tree has three keys, and 40 comes next. It is less than 50 and more than 30, so it goes left and then right.",
      zh: "树中已有三个键，接下来插入 40。它比 50 小、比 30 大，所以先向左，再向右。",
    },
  },
  {
    at: { code: "*link = NewNode(key);", call: "Insert(…, 40)", nthCall: 3, nthStep: 2 },
    unit: "line",
    title: { en: "The new link", zh: "接上新结点" },
    question: {
      en: "The new node is made. Which pointer must change to put it in the tree?",
      zh: "新结点已经建好。要把它接到树上，必须修改哪个指针？",
    },
    text: {
      en: "The `right` of node 30. `link` holds the address of that very pointer, so `*link = …` changes the tree.",
      zh: "结点 30 的 `right`。`link` 保存的正是这个指针的地址，所以 `*link = …` 改的是树本身。",
    },
  },
  {
    at: { code: "void Print(const Node *node) {" },
    unit: "move",
    steps: 4,
    title: { en: "In order", zh: "中序遍历" },
    text: {
      en: "`Print` visits the left side, the node, and then the right side. So the keys come out sorted.",
      zh: "`Print` 先访问左子树，再访问结点本身，最后访问右子树，所以输出是有序的。",
    },
  },
  {
    at: { code: "node = NewNode(key);", call: "Insert(…, 30)", nthCall: 2, nthStep: 2 },
    variant: "by-value",
    unit: "line",
    title: { en: "A copy of the pointer", zh: "指针的副本" },
    question: {
      en: "This version passes the pointer itself. Will `node = NewNode(key)` change the `left` of node 50?",
      zh: "这个版本直接传指针的值。`node = NewNode(key)` 会改变结点 50 的 `left` 吗？",
    },
    text: {
      en: "No. `node` is this call’s own variable. It points to the new node, but the tree’s link is still `NULL`.",
      zh: "不会。`node` 是本层调用自己的变量。它指向了新结点，树里的指针却仍是 `NULL`。",
    },
  },
  {
    at: { code: "void Insert(Node *node, int key) {", call: "Insert(…, 70)" },
    variant: "by-value",
    title: { en: "A lost node", zh: "丢失的结点" },
    text: {
      en: "The call returned, and its `node` went with it. Nothing points to 30 now, so it can never be freed.",
      zh: "调用返回后，它的 `node` 也随之消失。现在没有指针指向 30，这块内存再也无法释放。",
    },
  },
  {
    at: { code: "Print(root);" },
    variant: "by-value",
    isComparing: true,
    title: { en: "The fix", zh: "修正方法" },
    text: {
      en: "C passes everything by value, pointers too. To change the caller’s pointer, pass its address, or return the new value.",
      zh: "C 语言的参数都是按值传递的，指针也不例外。要修改调用者的指针，就传它的地址，或者返回新值。",
    },
  },
] satisfies Stop[];
