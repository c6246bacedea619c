import type { narration as english } from "./en";

export const narration: typeof english = {
  Up: "上方",
  Down: "下方",
  Left: "左边",
  Right: "右边",
  Other: "下一格",
  up: "向上",
  down: "向下",
  left: "向左",
  right: "向右",
  other: "下一格",

  opening: "从入口 {cell} 调用 {function}。按 → 走第一步。",
  "opening.loop": "{function} 从入口 {cell} 开始。按 → 走第一步。",

  "tested.outside": "{Heading}在迷宫之外，不能进入。",
  "tested.wall": "{Heading}是 {cell}，是墙，不能进入。",
  "tested.unvisited": "{Heading}是 {cell}，还没有访问过，可以进入。",
  "tested.visited": "{Heading}是 {cell}，已经访问过，不再进入。",
  "tested.unmarked": "{Heading}是 {cell}。它已经在路径上，却没有标记，所以会再次进入。",
  "tested.longer":
    "{Heading}是 {cell}。从这里过去标记是 {offer}，而它已经是 {mark}：这条路更长，不进入。",
  "tested.shorter":
    "{Heading}是 {cell}。它的标记是 {mark}，从这里过去是 {offer}：这条路更短，再次进入。",
  "tested.tie":
    "{Heading}是 {cell}。它的标记是 {mark}，从这里过去还是 {offer}：两条路等长，这个算法也会进入。",
  "tested.tie-refused":
    "{Heading}是 {cell}。它的标记是 {mark}，从这里过去还是 {offer}：两条路等长，不进入。",
  "tested.unreached": "{Heading}是 {cell}，波前还没有到达，它将加入 {frontier}。",
  "tested.reached": "{Heading}是 {cell}。从这里过去标记是 {offer}，而它已经是 {mark}，不再入队。",
  "tested.accepted": "{Heading}是 {cell}，{function} 判定可以进入。",
  "tested.refused": "{Heading}是 {cell}，{function} 判定不能进入。",
  "tested.opened":
    "{cell} 不挨着任何通路，打通它。 | {cell} 只挨着一个通路格，打通它：迷宫变大，又不会出现回路。 | {cell} 挨着 {count} 个通路格，仍被打通，于是出现了回路。",
  "tested.kept":
    "{cell} 不挨着任何通路，保留。 | {cell} 挨着一个通路格，保留。 | {cell} 挨着 {count} 个通路格，打通可能形成回路，所以保留。",

  "gain.entry": "入口 {cell} 标记为 {mark}，压入 {frontier}。",
  "gain.new": "{cell} 标记为 {mark}，比 {from} 大 1，压入 {frontier}。",
  "gain.marked": "{cell} 标记为 {mark}，压入 {frontier}。",
  "gain.lowered": "找到了到 {cell} 更短的路：标记从 {previous} 降为 {mark}，压入 {frontier}。",
  "gain.tie":
    "{cell} 原来的标记是 {mark}，现在还是 {mark}。两条路等长，并没有更短，但仍然压入 {frontier}。",
  "gain.overwrote":
    "把 {cell} 压入 {frontier}，也改掉了 {slot}（原来是 {was}）：两者都指向内存块 {block}。",
  "gain.overwrote-exit":
    "把 {cell} 压入 {frontier}，也改掉了 {slot}（原来是出口 {was}）：两者都指向内存块 {block}。",
  "gain.stranded":
    "为了放下 {cell}，{realloc} 把 {frontier} 搬到了新的内存块。{answer} 仍指向旧的那块，而它已被释放。",
  "gain.call": "在 {cell} 开始新一层调用，{from} 的调用在等待。",
  "gain.cycle": "在 {cell} 开始新一层调用，可是这里已有一层调用在等待：递归陷入了循环。",
  "gain.pushed": "{cell} 标记为已访问，压入 {frontier}。",
  "gain.queued": "{cell} 标记为 {mark}，加入 {frontier} 的队尾。",
  "gain.first-candidate": "现在全是墙，入口 {cell} 是唯一的候选墙。",
  "gain.candidate": "墙 {cell} 紧挨着刚打通的 {from}，成为候选墙。",

  "loss.dead-end": "{cell} 是死路。",
  "loss.done": "{cell} 的各个方向都试过了。",
  "loss.popped": "它从 {frontier} 出栈。",
  "loss.resumes": "回溯到 {caller} 的调用，从中断处继续，接着试{heading}。",
  "loss.resumes-last": "回溯到 {caller} 的调用，从中断处继续，它也没有方向可试了。",
  "loss.first-call": "这是第一层调用，搜索即将结束。",
  "loss.abandoned": "它出栈并被放弃（×），回溯到 {caller} 试下一个方向。",
  "loss.emptied": "它出栈后 {frontier} 为空：迷宫无解。",
  "loss.taken": "从 {frontier} 的队头取出 {cell}。它的标记是 {mark}，队列里没有离入口更近的格子。",
  "loss.picked": "从候选墙中随机取出 {cell}。",

  "saved.copy": "{frontier} 的 {count} 个格子被复制到内存块 {block}，它只属于 {answer}。",
  "saved.alias":
    "{answer} 得到了 {frontier} 的长度 {count} 和指针，却没有复制格子：两者都指向内存块 {block}。",
  "saved.plain": "{answer} 现在有 {count} 个格子。",
  "saved.traced-first": "从标记为 {mark} 的出口 {cell} 开始，倒推路径。",
  "saved.traced": "标记为 {mark} 的邻格是 {cell}，把它加入 {answer}。",

  "aside.tie": "{cell} 原来的标记就是 {mark}：两条路等长。",
  "aside.lowered": "{cell} 的标记从 {previous} 降为 {mark}。",
  "aside.exit": "这就是出口！",
  "aside.exit-first": "这是第一次到达出口，这条路径将被保存。",
  "aside.exit-shorter": "这是出口，{count} 格比已保存的 {saved} 格更短。",
  "aside.exit-longer": "这是出口，但 {count} 格并不比已保存的 {saved} 格短。",
  "aside.passed-exit": "出口 {exit} 就在旁边，但程序看不见它：按顺序还没轮到{heading}。",
  "aside.after-exit": "到达出口后搜索并不结束：也许还有更短的路径。",
  "aside.after-any-exit": "代码没有让递归在出口停下，所以它继续搜索。",
  "aside.freed-own": "可是这个内存块刚刚被 {release} 释放了。",
  "aside.cycle": "循环是 {cells}：格子没有标记，每次看起来都是新的。",

  "search-ended": "搜索结束：{verdict}。",
  "search-ended.again": "候选墙用完了，出口仍然是墙，于是重新生成。",
  "luck.nothing-pushed": "这只是侥幸：两者共用一个内存块，只是最后一次保存之后再没有入栈。",
  "luck.saved-again": "这只是侥幸：第一条路径已被覆盖，只是后来又保存了一次，之后再没有入栈。",
  "luck.pushes-missed": "这只是侥幸：两者共用一个内存块，只是之后的入栈碰巧没有改变保存的格子。",
  "luck.never-saved": "没出错只是侥幸：从未保存过路径，有错的那一行根本没有执行。",

  entered: "进入 {call}，它在第 {depth} 层有了自己的栈帧。",
  returned: "{function} 返回，{caller} 将从{line}继续。",
  "returned.value": "{function} 返回 {value}，{caller} 将从{line}继续。",
  resumed: "{function} 从调用 {callee} 的地方继续。",
  calling: "这一行即将调用 {callee}。",
  wrote: "{name} 从 {before} 变为 {after}。",
  "wrote.first": "{name} 被赋值为 {after}。",
  joined: "这里复制的是指针，而不是格子。从现在起，{answer} 和 {frontier} 都指向内存块 {block}。",
  "decided.true": "{expression} 为真：{values}。",
  "decided.false": "{expression} 为假：{values}。",
  printed: "这一行输出 {text}。",
  "called-library": "这一行调用了 {function}。",
  ran: "第 {line} 行已执行。",

  "ended.exited": "程序结束，退出码为 {code}。",
  "ended.verdict": "程序结束：{verdict}。",
  "ended.steps": "执行 {steps} 步后已停止。程序可能陷入了死循环：后退几步看看它在哪里。",
  "ended.output": "输出超过上限，已停止。程序可能陷入了死循环：后退几步看看它在哪里。",
};
