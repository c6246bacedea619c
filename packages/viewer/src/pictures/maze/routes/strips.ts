import { formatCell, sameCell } from "@mazestep/core";
import type { ArrayScene, Buffer, Buffers, Name, Slot, Strip, Window } from "@mazestep/scene";
import { cellAt, type Cells } from "@mazestep/scene/maze";

export const ROLES = ["frontier", "answer"] as const;

export interface Routes {
  readonly buffers: Buffers;
  /** What the answer held when it was saved, if that has changed. */
  readonly saved: Cells | null;
  /** Whether this step copied the frontier into the answer. */
  readonly isCopied: boolean;
}

/** The two routes as the heap holds them, as an array picture. Its scroll counts from the first slot read. */
export function stripsOf(routes: Routes, window: Window): Omit<ArrayScene, "step"> {
  const { holders, blocks } = routes.buffers;
  const [frontier, answer] = holders;
  const isShared = answer.block !== null && answer.block === frontier.block;
  const offset = blocks.at(0)?.firstSlot ?? 0;
  const read = Math.max(0, ...blocks.map(({ slots }) => slots.length));
  const used = Math.min(read, Math.max(frontier.top, answer.top) - offset);
  const cols = Math.min(window.cols, read);
  // Once the frontier is empty, the saved route is what matters.
  const top = (frontier.top || answer.top) - offset;
  const wanted = window.isFollowing
    ? Math.max(top - cols, Math.min(window.col, top - 2))
    : window.col;
  const col = Math.max(0, Math.min(wanted, used - cols));

  const strips = holders.map((holder, row): Strip => {
    const isSecondName = row === 1 && isShared;
    const buffer = isSecondName ? undefined : blocks.find(({ block }) => block === holder.block);
    const indexes = Array.from({ length: cols }, (_, i) => offset + col + i);
    const within = indexes.filter((index) => index < (buffer?.capacity ?? 0));
    return {
      name: holder.variable,
      state: isSecondName ? "shared" : !buffer ? "absent" : buffer.isFreed ? "freed" : "present",
      slots: buffer ? within.map((index) => slotOf(routes, buffer, row, index)) : [],
      length: Math.max(0, ...holders.map(({ block, top }) => (block === buffer?.block ? top : 0))),
      marks: [],
      brackets: [],
      room: { slots: window.cols, marks: 0, brackets: 0, hasNotes: row === 0 },
    };
  });
  const names = holders.map(({ variable, counter, top, items, block }, row): Name => {
    const target = block === null ? "NULL" : isShared ? 0 : row;
    const isFreed = typeof target === "number" && strips[target].state === "freed";
    const tone = isFreed || (row === 1 && isShared) ? "wrong" : row === 0 ? "active" : "saved";
    return { name: variable, detail: [`${counter} ${top}`, items], home: row, target, tone };
  });
  const lengths = blocks.flatMap(({ slots }) =>
    slots.map((cell) => (cell ? formatCell(cell).length : 0)),
  );
  return {
    kind: "array",
    strips,
    names,
    characters: Math.max("(0,0)".length, ...lengths),
    scroll: { shown: { row: 0, rows: 1, col, cols }, rows: 1, cols: used },
  };
}

function slotOf(
  { buffers, saved, isCopied }: Routes,
  buffer: Buffer,
  row: number,
  index: number,
): Slot {
  const [frontier, answer] = buffers.holders;
  const cell = buffer.slots[index - buffer.firstSlot];
  if (!cell) return { index, text: "", look: "empty" };
  const isOnPath = row === 0 && index < frontier.top;
  const isSaved = buffer.block === answer.block && index < answer.top;
  const before = isSaved && saved && !buffer.isFreed ? cellAt(saved, index) : null;
  const was = before && !sameCell(before, cell) ? formatCell(before) : undefined;
  const isWrong = was !== undefined || (buffer.isFreed && (isOnPath || isSaved));
  return {
    index,
    text: formatCell(cell),
    look: isWrong ? "wrong" : isOnPath ? "active" : isSaved ? "saved" : "idle",
    was,
    isNow: isOnPath && index === frontier.top - 1,
    from: isCopied && row === 1 && isSaved ? [0, index] : undefined,
    part: isOnPath || isSaved ? [Number(isSaved && (!isOnPath || isWrong)), index] : undefined,
  };
}
