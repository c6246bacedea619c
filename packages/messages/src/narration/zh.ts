import type { narration as english } from "./en";

export const narration: typeof english = {
  Up: "上方",
  Down: "下方",
  Left: "左侧",
  Right: "右侧",
  Other: "待试探",
  up: "向上",
  down: "向下",
  left: "向左",
  right: "向右",
  other: "向下一个邻格",

  opening: "从入口 {cell} 调用 {function}。点“前进”或按 → 键。",
  "opening.loop": "{function} 从入口 {cell} 开始。点“前进”或按 → 键。",
  "opening.plain": "{function} 开始执行。点“前进”或按 → 键。",

  "tested.outside": "{Heading}的位置已经越界，不能进入。",
  "tested.wall": "{Heading}的 {cell} 是墙，不能进入。",
  "tested.unvisited": "{Heading}的 {cell} 没有访问标记，可以进入。",
  "tested.visited": "{Heading}的 {cell} 已标记为访问过，不再进入。",
  "tested.unmarked": "{Heading}的 {cell} 已在路径上，却没有做标记，所以会再次进入。",
  "tested.longer":
    "{Heading}的 {cell} 已标记为 {mark}，从这里走过去则是 {offer}：这条路更长，不能进入。",
  "tested.shorter":
    "{Heading}的 {cell} 已标记为 {mark}，从这里走过去只有 {offer}：这条路更短，可以再次进入。",
  "tested.tie":
    "{Heading}的 {cell} 已标记为 {mark}，从这里走过去仍是 {offer}：两条路等长，本算法仍会进入。",
  "tested.tie-refused":
    "{Heading}的 {cell} 已标记为 {mark}，从这里走过去仍是 {offer}：两条路等长，不再进入。",
  "tested.unreached": "{Heading}的 {cell} 没有访问标记，将加入 {frontier}。",
  "tested.reached": "{Heading}的 {cell} 已标记为 {mark}，从这里走过去是 {offer}，不再入队。",
  "tested.accepted": "{Heading}的 {cell}：{function} 判定可以进入。",
  "tested.refused": "{Heading}的 {cell}：{function} 判定不能进入。",
  "tested.entered": "{Heading}的 {cell}：搜索接下来进入这一格。",
  "tested.not-entered": "{Heading}的 {cell}：搜索接下来不进入这一格。",
  "tested.opened":
    "{cell} 不与任何通路格相邻，将它打通。 | {cell} 只与一个通路格相邻，打通它不会形成回路，于是打通。 | {cell} 与 {count} 个通路格相邻，仍被打通，于是出现了回路。",
  "tested.kept":
    "{cell} 不与任何通路格相邻，保留。 | {cell} 与一个通路格相邻，保留。 | {cell} 与 {count} 个通路格相邻，打通可能形成回路，所以保留。",

  "gain.entry": "入口 {cell} 标记为 {mark}，压入 {frontier}。",
  "gain.new": "{cell} 标记为 {mark}，比 {from} 大 1，压入 {frontier}。",
  "gain.marked": "{cell} 标记为 {mark}，压入 {frontier}。",
  "gain.lowered":
    "找到了通往 {cell} 的更短路径：标记由 {previous} 更新为 {mark}，压入 {frontier}。",
  "gain.tie":
    "{cell} 原来的标记是 {mark}，现在还是 {mark}。两条路等长，并没有更短，但仍然压入 {frontier}。",
  "gain.overwrote":
    "把 {cell} 压入 {frontier}，也改写了 {slot}（原来是 {was}）：两者都指向内存块 {block}。",
  "gain.overwrote-exit":
    "把 {cell} 压入 {frontier}，也改写了 {slot}（原来是出口 {was}）：两者都指向内存块 {block}。",
  "gain.stranded":
    "为了容纳 {cell}，{realloc} 把 {frontier} 移到了新的内存块。{answer} 仍指向已释放的旧内存块，成了悬空指针。",
  "gain.call": "递归进入 {cell}，{from} 这一层调用等待它返回。",
  "gain.first-call": "第一层调用从 {cell} 开始。",
  "gain.cycle": "再次递归进入 {cell}，而这一格先前的调用还没有返回：调用在绕圈子。",
  "gain.pushed": "{cell} 标记为已访问，压入 {frontier}。",
  "gain.stacked": "把 {cell} 压入 {frontier}。",
  "gain.queued": "{cell} 标记为 {mark}，加入 {frontier} 的队尾。",
  "gain.listed": "{cell} 加入 {frontier}，等待处理。",
  "gain.first-candidate": "现在全是墙，入口 {cell} 是唯一的候选墙。",
  "gain.candidate": "墙 {cell} 与刚打通的 {from} 相邻，成为候选墙。",

  "loss.dead-end": "{cell} 是死路。",
  "loss.done": "{cell} 的各个方向都试过了。",
  "loss.popped": "它从 {frontier} 出栈。",
  "loss.resumes": "回溯到 {caller} 这一层，从调用处继续执行。",
  "loss.resumes-next": "回溯到 {caller} 这一层，从调用处继续执行，接着{heading}试探。",
  "loss.resumes-last": "回溯到 {caller} 这一层，从调用处继续执行；它的各个方向也都试过了。",
  "loss.first-call": "这是第一层调用，搜索即将结束。",
  "loss.abandoned": "它出栈并被放弃（×），回溯到 {caller}。",
  "loss.emptied": "它出栈后 {frontier} 为空。",
  "loss.taken": "从 {frontier} 的队头取出 {cell}。它的标记是 {mark}，队列里没有标记更小的格子。",
  "loss.unlisted": "从 {frontier} 中取出 {cell}。",
  "loss.returned": "{cell} 这一层调用返回。",
  "loss.picked": "从候选墙中取出 {cell}。",

  "saved.copy": "{frontier} 的 {count} 个格子被复制到内存块 {block}，它只属于 {answer}。",
  "saved.alias":
    "{answer} 得到了 {frontier} 的长度 {count} 和指针，却没有复制格子：两者都指向内存块 {block}。",
  "saved.plain": "{answer} 的长度现在是 {count}。",
  "saved.unchanged": "什么也没有保存：{answer} 保持原样，长度仍是 {count}。",
  "saved.traced-first": "从标记为 {mark} 的出口 {cell} 开始，倒推路径。",
  "saved.traced": "标记为 {mark} 的邻格是 {cell}，把它加入 {answer}。",

  "aside.exit": "这就是出口！",
  "aside.exit-first": "这是第一次到达出口，这条路径将被保存。",
  "aside.exit-shorter": "这是出口，{count} 格比已保存的 {saved} 格更短。",
  "aside.exit-longer": "这是出口，但 {count} 格并不比已保存的 {saved} 格短。",
  "aside.passed-exit":
    "出口 {exit} 就在旁边，但程序看不见它：按代码的顺序，还没轮到{heading}试探。",
  "aside.after-exit": "到达出口后搜索并不结束：也许还有更短的路径。",
  "aside.after-any-exit": "代码没有让递归在出口停下，所以它继续搜索。",
  "aside.freed-own": "可是这个内存块刚刚被 {release} 释放了。",
  "aside.cycle": "调用沿 {cells} 不断重复。",
  "aside.cycle-unmarked": "调用沿 {cells} 不断重复：格子没有做标记，每次都被当作未访问过。",

  "search-ended": "搜索结束：{verdict}。",
  "search-ended.again": "候选墙已取完，出口仍然是墙，于是重新生成。",
  "luck.nothing-pushed": "两者共用一个内存块，只是最后一次保存之后再没有入栈。",
  "luck.saved-again": "第一条路径已被覆盖，只是后来又保存了一次，之后再没有入栈。",
  "luck.pushes-missed": "两者共用一个内存块，只是之后的入栈碰巧没有改变保存的格子。",
  "luck.rerouted":
    "两者共用一个内存块，之后的入栈覆盖了保存的 {saved} 格中的 {changed} 格，只是碰巧留下了另一条最短路径。",
  "luck.never-saved": "没出错只是侥幸：从未保存过路径，有错的那一行根本没有执行。",

  entered: "调用 {call}，为它建立栈帧，位于第 {depth} 层。",
  returned: "{function} 返回，{caller} 将从{line}继续。",
  "returned.value": "{function} 返回 {value}，{caller} 将从{line}继续。",
  resumed: "{function} 从调用 {callee} 的地方继续。",
  calling: "这一行即将调用 {callee}。",
  wrote: "{name} 从 {before} 变为 {after}。",
  "wrote.first": "{name} 被赋值为 {after}。",
  joined: "这里复制的是指针，而不是格子。从现在起，{answer} 和 {frontier} 都指向内存块 {block}。",
  "decided.true": "{expression} 为真：{values}。",
  "decided.false": "{expression} 为假：{values}。",
  "compared.true": "由 {expression} 得到比较 {values}，结果为真。",
  "compared.false": "由 {expression} 得到比较 {values}，结果为假。",
  printed: "这一行输出 {text}。",
  "called-library": "这一行调用了 {function}。",
  ran: "第 {line} 行已执行。",

  "stopped.line": "即将执行第 {line} 行：{code}",
  "stopped.rest": "即将执行第 {line} 行的剩余部分。",
  "stopped.end": "{code} 执行到末尾（第 {line} 行），即将返回。",
  "stopped.returned": "{function} 已返回。",
  "stopped.returned.value": "{function} 已返回 {value}。",

  "ended.exited": "程序结束，退出码为 {code}。",
  "ended.verdict": "程序结束：{verdict}。",
  "ended.waiting": "程序正在等待输入。请在“输出”中键入。",
  "ended.steps": "执行 {steps} 步后已停止。程序可能陷入了死循环：后退几步看看它在哪里。",
  "ended.output": "输出超过上限，已停止。程序可能陷入了死循环：后退几步看看它在哪里。",
};
