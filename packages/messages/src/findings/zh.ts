import type { findings as english } from "./en";

export const findings: typeof english = {
  line: "第 {line} 行",
  "line-of-file": "{file} 第 {line} 行",
  read: "读取",
  write: "写入",
  "out-of-bounds.array": "{access} {array} 时下标 {index} 越界：合法的下标是 0 到 {last}。",
  "out-of-bounds.variable":
    "通过 {pointer} {access}时超出了 {variable}：它只有 {size} 字节，这里访问的是第 {offset} 字节。",
  "out-of-bounds.block":
    "通过 {pointer} {access}时超出了内存块：{allocated}只分配了 {size} 字节，这里访问的是第 {offset} 字节。",
  "out-of-bounds.too-small":
    "{pointer} 指向{allocated}分配的 {size} 字节，但一个元素就需要 {elementSize} 字节。应按元素的大小分配（如 {example}），而不是按指针的大小。",
  "out-of-bounds.unnamed":
    "通过 {pointer} {access}时越界：它指向的对象只有 {size} 字节，这里访问的是第 {offset} 字节。",
  "out-of-bounds.constant":
    "{pointer} 指向常量（如字符串字面量），不能修改。请先把它复制到数组里。",
  "out-of-bounds.nothing": "{pointer} 没有指向任何变量或内存块。",
  "use-after-free.freed": "{pointer} 指向的内存块已在{freed}被 {release} 释放。",
  "use-after-free.moved": "{pointer} 指向的内存块已在{freed}被 {realloc} 搬走。",
  "use-after-free.outgrown":
    "{grower} 扩容时，{pointer} 指向的内存块已在{freed}被 {realloc} 搬走。",
  "use-after-free": "{pointer} 指向的内存块早已被释放。",
  "use-after-return.variable": "{pointer} 指向{declared}的 {variable}，而它已随函数返回而销毁。",
  "use-after-return": "{pointer} 指向一个局部变量，而它已随函数返回而销毁。",
  "double-free.freed":
    "{pointer} 指向的内存块已在{freed}被 {release} 释放。一个内存块只能释放一次。",
  "double-free": "{pointer} 指向的内存块已被释放。一个内存块只能释放一次。",
  "invalid-free.not-heap": "{pointer} 不是 {malloc} 分配的，不能释放。",
  "invalid-free.interior": "{pointer} 指向内存块的中间。请释放 {malloc} 返回的那个指针。",
  "null-dereference": "{pointer} 是空指针或从未赋值，不能通过它访问内存。",
  "division-by-zero": "{expression} 的除数是 0。",
  "stack-overflow.depth":
    "栈溢出：已有 {depth} 层调用在等待，再也放不下一个 {function}。递归有终止条件吗？",
  "stack-overflow.large-frame":
    "{function} 的局部变量太大，栈里放不下。请把大数组改成全局变量或静态变量。",
  assertion: "断言 {expression} 不成立。",
  "assertion.abort": "程序调用了 {abort}。",
  "uninitialised-read": "{expression} 还没有赋值就被使用了。",
  "signed-overflow": "{expression} 的结果超出了类型的范围，发生了溢出。",
  leak: "内存泄漏：这里分配的 {count} 个内存块（共 {bytes} 字节）没有释放，也不再有指针指向它们。",
  "shared-buffer":
    "这次写入同时改变了 {first} 和 {second}：从{joined}起，它们就指向同一个内存块。应当复制内容（深拷贝），而不是复制指针。",
  "unsupported.misaligned-access": "{text} 的地址没有按其类型对齐，暂不支持。请改用 {memcpy}。",
  "unsupported.format": "暂不支持格式 {text}。请使用整数、字符、字符串或指针的格式。",
};
