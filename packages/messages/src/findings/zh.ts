import type { findings as english } from "./en";

export const findings: typeof english = {
  line: "第 {line} 行",
  "line-of-file": "{file} 第 {line} 行",
  "refused-by-gpp": "这里可以运行，但 g++ 会拒绝编译。",
  read: "读取",
  write: "写入",
  "out-of-bounds.array": "{access} {array} 时下标 {index} 越界：合法的下标是 0 到 {last}。",
  "out-of-bounds.variable":
    "通过 {pointer} {access}时超出了 {variable}：它只有 {size} 字节，这里访问的是第 {offset} 字节。",
  "out-of-bounds.block":
    "通过 {pointer} {access}时超出了内存块：{allocated}只分配了 {size} 字节，这里访问的是第 {offset} 字节。",
  "out-of-bounds.block-element":
    "通过 {pointer} {access}时越界：{allocated}分配的元素下标是 0 到 {last}，而这里的下标是 {index}。",
  "out-of-bounds.variable-element":
    "通过 {pointer} {access}时超出了 {variable}：它的元素下标是 0 到 {last}，而这里的下标是 {index}。",
  "out-of-bounds.far": "通过 {pointer} {access}时严重越界：下标大得异常。",
  "out-of-bounds.too-small":
    "{pointer} 指向{allocated}分配的 {size} 字节，但一个元素就需要 {elementSize} 字节。应按元素的大小分配（如 {example}），而不是按指针的大小。",
  "out-of-bounds.unnamed":
    "通过 {pointer} {access}时越界：它指向的对象只有 {size} 字节，这里访问的是第 {offset} 字节。",
  "out-of-bounds.library": "{by} 需要在 {pointer} 处使用 {needed} 字节，但那里只有 {room} 字节。",
  "out-of-bounds.unterminated":
    "{by} 读到了 {pointer} 的末尾之外：它只有 {room} 字节。字符串必须以 {terminator} 结尾。",
  "out-of-bounds.container": "{container} 的下标 {index} 越界：合法的下标是 0 到 {last}。",
  "out-of-bounds.no-elements":
    "{container} 是空的，没有下标为 {index} 的元素。请先添加元素或调整大小。",
  "out-of-bounds.empty": "{container} 是空的，不能执行 {operation}。请先用 {empty} 判断。",
  "out-of-bounds.position":
    "传给 {operation} 的位置不在 {container} 的元素之中。它是不是 {end}、属于别的容器，或者是在 {container} 扩容之前取得的？",
  "out-of-bounds.end": "{container} 位于 {end}，那里没有元素。使用之前请先与 {end} 比较。",
  "out-of-bounds.key": "{container} 中没有传给 {operation} 的那个键。",
  "out-of-bounds.negative-size": "{container} 不能有 {size} 个元素：大小不能是负数。",
  "out-of-bounds.input": "输入放不下：接收它的数组只有 {room} 字节。请把数组加长，或改用 string。",
  "out-of-bounds.order": "比较函数对相等的元素必须返回假：请用 {strict}，不要用 {loose}。",
  "out-of-bounds.elements": "{container} 超出了容器中元素的范围。",
  "out-of-bounds.inside": "{operation} 访问到了给定元素的范围之外。请检查区间或元素个数。",
  "out-of-bounds.negative-length": "数组 {array} 的长度不能是负数。",
  "out-of-bounds.constant":
    "{pointer} 指向常量（如字符串字面量），不能修改。请先把它复制到数组里。",
  "out-of-bounds.nothing": "{pointer} 没有指向任何变量或内存块。",
  "use-after-free.freed": "{pointer} 指向的内存块已在{freed}被 {release} 释放。",
  "use-after-free.moved":
    "{pointer} 指向的内存块已在{freed}被 {realloc} 释放（数据已移到新的内存块）。",
  "use-after-free.outgrown":
    "{grower} 扩容时，{pointer} 指向的内存块已在{freed}被 {realloc} 释放（数据已移到新的内存块）。",
  "use-after-free.loop":
    "循环还在遍历 {pointer}，但 {release} 已在{freed}搬走或删除了它的元素。请改用下标，或遍历它的副本。",
  "use-after-free.owner":
    "{pointer} 引用的元素属于一个已在{freed}销毁的 {type}。请复制这个元素，或保留这个 {type}。",
  "use-after-free.element":
    "{pointer} 所指的元素已在{freed}被 {release} 移动或删除。请复制该元素，或重新获取它。",
  "use-after-free": "{pointer} 指向的内存块早已被释放。",
  "use-after-return.variable": "{pointer} 指向{declared}的 {variable}，而它已随函数返回而销毁。",
  "use-after-scope":
    "{declared}的 {variable} 已随所在的代码块结束而销毁。lambda 若比变量活得更久，就必须按值捕获：{copy}。",
  "use-after-return.capture":
    "{pointer} 引用的是{declared}的变量，而它已随函数返回而销毁。lambda 若比变量活得更久，就必须按值捕获：{copy}。",
  "use-after-return": "{pointer} 指向一个局部变量，而它已随函数返回而销毁。",
  "removed-element.by":
    "{expression} 所在的元素已在{line}被 {release} 删除。请在删除之前先复制该元素。",
  "removed-element": "{expression} 所在的元素已被删除。请在删除之前先复制该元素。",
  "double-free.freed":
    "{pointer} 指向的内存块已在{freed}被 {release} 释放。一个内存块只能释放一次。",
  "double-free": "{pointer} 指向的内存块已被释放。一个内存块只能释放一次。",
  "shared.holders": "从{joined}起，{first} 和 {second} 就指向这同一个内存块。",
  "shared.copy": "这个 {type} 的一个副本也指向该内存块，而副本的析构函数已经执行。",
  "shared.copied": "{joined}生成的副本也指向该内存块。",
  "shared.advice": "应当复制内容（深拷贝），而不是复制指针。",
  "shared.class-advice":
    "复制 {type} 时只复制了指针（浅拷贝）：请为它编写复制内容的拷贝构造函数和 {assignment}。",
  "invalid-free.not-heap": "{pointer} 不是 {allocator} 分配的，不能用 {by} 释放。",
  "invalid-free.mismatch":
    "{pointer} 是{allocated}用 {allocator} 分配的，应当用 {partner} 释放，而不是 {by}。",
  "invalid-free.interior": "{pointer} 指向内存块的中间。请释放 {allocator} 返回的那个指针。",
  "uncaught-exception": "这里抛出了 {type} 类型的异常，而外层的 {try} 都没有能捕获它的 {catch}。",
  "uncaught-exception.message":
    "这里抛出了 {type} 类型的异常，而外层的 {try} 都没有能捕获它的 {catch}。异常信息：{message}",
  "uncaught-exception.nothing":
    "{throw} 用来重新抛出 {catch} 正在处理的异常，而现在没有正在处理的异常。",
  "uncaught-exception.noexcept":
    "有异常正要离开 {function}。异常不能离开析构函数或 {noexcept} 函数，请在函数内部捕获它。",
  "partly-destroyed":
    "{pointer} 指向的是 {type} 对象，却只析构了它的 {base} 部分。请在 {base} 中声明 {destructor}。",
  "null-dereference.method":
    "{pointer} 调用了纯虚函数。基类的构造函数或析构函数运行期间，不能调用派生类重写的函数。",
  "null-dereference.function": "{pointer} 是空指针或从未赋值，不能通过它调用函数。",
  "null-dereference.file":
    "{pointer} 是空指针：{fopen} 找不到文件或文件夹时就返回空指针。要读的文件请先加入项目。使用前请检查返回值。",
  "closed-file": "{pointer} 不是打开着的文件：它已被关闭，或从未打开。",
  "bad-call": "{pointer} 没有指向函数。",
  "bad-call.type": "{pointer} 指向 {callee}，但它的参数或返回值与这次调用不符。",
  "out-of-memory": "内存不足，无法再分配 {bytes} 字节。是否有数据在无限增长？",
  "null-dereference.refused":
    "不能通过 {pointer} 访问内存。{line}的 {by} 返回了 NULL，因为堆的空间不够：堆最多容纳 {megabytes} MB、{blocks} 个块。申请的大小对吗？是否有数据在无限增长？",
  "null-dereference.object":
    "不能通过 {pointer} 访问内存：它是空指针、从未赋值，或者只是一个整数而不是地址。",
  "out-of-memory.negative": "这里申请的大小是负数。",
  "division-by-zero": "{expression} 的除数是 0。",
  "stack-overflow.depth":
    "栈溢出：已有 {depth} 层调用尚未返回，无法再调用 {function}。正确的递归也可能因为太深而溢出。如果这份输入确实需要这么多层，请换小一些的输入，或改用循环加显式栈；否则请检查终止条件。",
  "stack-overflow.repeats":
    "栈溢出：已有 {depth} 层调用尚未返回，而 {function} 又以相同的实参被调用。递归有终止条件吗？",
  "endless-loop":
    "运行在这个循环里达到了上限，它从第 {since} 步起就一直没有结束。如果它本该结束了，请检查每一轮是否改变了循环条件用到的值。",
  "stack-overflow.no-base-case":
    "栈溢出：已有 {depth} 层调用尚未返回。{function} 不做任何判断就调用自己，所以没有终止条件。",
  "stack-overflow.no-nearer":
    "栈溢出：已有 {depth} 层调用尚未返回，{function} 却没有接近终止条件。第 {line} 行把一个值与 {goal} 比较，而在最后几层调用中，这个值从 {earlier} 变成了 {later}。",
  "stack-overflow.stuck":
    "栈溢出：已有 {depth} 层调用尚未返回，{function} 却没有接近终止条件。第 {line} 行把一个值与 {goal} 比较，而一层又一层调用之后，这个值仍是 {later}。",
  "stack-overflow.large-frame":
    "{function} 的局部变量太大，栈里放不下。请把大数组改成全局变量或静态变量。",
  assertion: "断言 {expression} 不成立。",
  "assertion.abort": "程序调用了 {abort}。",
  "uninitialised-read": "{expression} 还没有赋值就被使用了。",
  "uninitialised-read.copy": "{expression} 的值来自{line}的 {source}，而后者当时还没有赋值。",
  "uninitialised-read.no-result":
    "这里用到的值并不存在：{source}（{line}）没有用 {return} 给出结果就结束了。它的每条执行路径都必须返回一个值。",
  "missing-return":
    "{function} 没有用 {return} 给出结果就在这里结束了。它的每条执行路径都必须返回一个值。",
  "uninitialised-read.inside": "这里的 {operation} 用到了还没有赋值的数据。",
  "signed-overflow": "{expression} 的结果超出了类型的范围，发生了溢出。",
  leak: "内存泄漏：这里分配的 {count} 个内存块（共 {bytes} 字节）没有释放，也不再有指针指向它们。",
  "shared-buffer": "这次写入同时改变了 {first} 和 {second}：从{joined}起，它们就指向同一个内存块。",
  "format.unknown": "{conversion} 不是有效的格式说明符。要输出百分号，请写 {percent}。",
  "format.missing": "{conversion} 缺少对应的实参。",
  "format.integer": "{conversion} 用于整数，但 {argument} 是浮点数。请改用 {float}。",
  "format.float": "{conversion} 用于浮点数，但 {argument} 不是浮点数。请改用 {integer}。",
  "format.string":
    "{conversion} 用于字符串，但 {argument} 是单个值。请改用 {character} 或 {integer}。",
  "format.address": "{conversion} 需要变量的地址：请写 {address}，而不是 {argument}。",
  "format.target":
    "{conversion} 存入的是 {stored}，但 {argument} 指向的是 {target}。请读入到 {stored} 类型的变量中。",
  "format.target-fitting":
    "{conversion} 存入的是 {stored}，但 {argument} 指向的是 {target}。请改用 {fitting}，或读入到 {stored} 类型的变量中。",
  "format.long-double":
    "{conversion} 与 {argument} 的类型不符：{double} 用 {float}，{longDouble} 用 {extended}。",
  "format.number": "{conversion} 在 {argument} 中找不到数字，或者数字太大。",
  "unsupported.misaligned-access": "{text} 的地址没有按其类型对齐，暂不支持。请改用 {memcpy}。",
  "unsupported.format": "不支持格式 {text}。请用 {string} 输出普通字符串，它可以包含任何字符。",
};
