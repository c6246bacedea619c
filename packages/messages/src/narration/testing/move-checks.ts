import type { Cell } from "@mazestep/core";
import { cellsIn, type Check, type Hearing } from "./claims";
import { all, groundIs, hasMark, standpoints, toward } from "./test-checks";
import { extraIn, same, sidesOf, type Witness } from "./witness";

export const isExit = ({ maze }: Hearing, cell: Cell | null | undefined): boolean =>
  maze.exits.some((exit) => same(exit, cell));

/** The step of the change before this step's own, or else of the search's first call. */
export const stepBefore = ({ witness, step }: Hearing): number =>
  witness.change(step, -1)?.step ?? witness.calls[0];

export const gains: Check = ({ witness, step, cell }) => {
  const [change, before] = [witness.change(step), witness.change(step, -1)];
  const frontier = witness.frontier(step);
  const newest = witness.binding?.rule === "worklist" ? frontier : frontier.slice(-1);
  const isOneMore = change?.length === 1 || change?.length === (before?.length ?? 0) + 1;
  return isOneMore && newest.some((each) => same(each, cell()));
};

const loses: Check = (hearing) => {
  const { witness, step, cell } = hearing;
  const change = witness.change(step);
  const after = witness.frontier(step);
  const befores = change && !change.isGain ? [change.step - 1, stepBefore(hearing)] : [];
  return befores.some((at) => same(extraIn(witness.frontier(at), after), cell()));
};

/** The cell's mark has been written since the move before. */
const isMarked: Check = (hearing) => {
  const { witness, step, cell } = hearing;
  const { visited, grid = "" } = witness.binding ?? {};
  const datum = witness.at(step).valueIn(visited ?? grid, cell());
  const written = datum ? witness.recording.lastWrite([{ ...datum, size: 1 }], step) : 0;
  return written > stepBefore(hearing) && groundIs("marked")(hearing);
};

const getsMark = all(gains, isMarked, hasMark);
const hadMark =
  (gap: string): Check =>
  (hearing) =>
    hearing.witness.mark(stepBefore(hearing), hearing.cell()) === hearing.number(gap);
const isLowered = all(
  getsMark,
  hadMark("previous"),
  ({ number }) => number("mark") < number("previous"),
);
const isTie = all(getsMark, hadMark("mark"));

const begins: Check = ({ witness, step, cell }) =>
  witness.calls.includes(step) && same(witness.callCells(step).at(-1), cell());

/** What the test function was asked while the route's last cell at this step was the last. */
function askedFromTop(witness: Witness, step: number): (Cell | null)[] {
  const length = witness.change(step)?.length;
  const since = witness.changes
    .filter((each) => each.step <= step && each.isGain && each.length === length)
    .at(-1);
  return witness.asked
    .filter((each) => each.step >= (since?.step ?? 0) && each.step <= step)
    .filter((each) => witness.change(each.step)?.length === length)
    .map(({ cell }) => cell);
}

function hasTriedAll(witness: Witness, step: number, cell: Cell): boolean {
  const asked = askedFromTop(witness, step);
  return sidesOf(cell).every((side) => asked.some((each) => same(each, side)));
}

/** The step at which the call that has lost its cell is gone, with nothing tried before that. */
function returnStep({ witness, step }: Hearing): number | null {
  const { length } = witness.searches(step);
  if (!witness.binding?.frontier) return step;
  const tries = [witness.change(step, 1), witness.asked.find((each) => each.step > step)];
  const limit = Math.min(witness.recording.length, ...tries.map((each) => each?.step ?? Infinity));
  for (let at = step; at <= limit; at++) if (witness.searches(at).length < length) return at;
  return null;
}

const resumes: Check = (hearing) => {
  const at = returnStep(hearing);
  return at !== null && same(hearing.witness.callCells(at).at(-1), hearing.cell("caller"));
};

const opens: Check = ({ witness, step, text }) =>
  witness.searches(step).at(-1)?.code.name === text("function");
const isEntry: Check = ({ maze, cell }) => same(maze.entry, cell());

const arrives: Check = (hearing) => isExit(hearing, hearing.cell());
const compares =
  (isShorter: boolean): Check =>
  ({ witness, step, number }) =>
    witness.frontier(step).length === number("count") &&
    witness.answer(step).filter(Boolean).length === number("saved") &&
    number("count") < number("saved") === isShorter;

/** A way on from an exit has been tried. */
const goesOn: Check = (hearing) => {
  const { witness, step } = hearing;
  const isTest = witness.asked.some((each) => each.step === step);
  if (isTest) return isExit(hearing, standpoints(hearing)[0]);
  return arrives(hearing) && askedFromTop(witness, step - 1).length > 0;
};

const cycles: Check = ({ witness, step, text }) => {
  const cells = cellsIn(text("cells"));
  const last = witness.frontier(step).slice(-cells.length);
  return same(cells[0], cells.at(-1)) && cells.every((cell, i) => same(cell, last[i]));
};

export const MOVE_CHECKS = {
  opening: all(opens, isEntry, ({ witness, step, cell }) =>
    same(witness.callCells(step).at(-1), cell()),
  ),
  "opening.loop": all(opens, isEntry, ({ witness, step, cell }) => {
    const gain = witness.changes.find((each) => each.isGain && each.step >= step);
    return !!gain && same(witness.gained(gain.step), cell());
  }),
  "opening.plain": opens,

  "gain.entry": all(getsMark, isEntry),
  "gain.new": all(
    getsMark,
    ({ witness, step, cell, number }) =>
      same(witness.frontier(step).at(-2), cell("from")) &&
      witness.mark(step, cell("from")) === number("mark") - 1,
  ),
  "gain.marked": getsMark,
  "gain.queued": getsMark,
  "gain.lowered": isLowered,
  "gain.tie": isTie,
  "gain.pushed": all(gains, isMarked),
  "gain.stacked": gains,
  "gain.listed": gains,
  "gain.call": all(begins, ({ witness, step, cell }) =>
    same(witness.callCells(step).at(-2), cell("from")),
  ),
  "gain.first-call": all(begins, ({ witness, step }) => witness.searches(step).length === 1),
  "gain.cycle": all(begins, ({ witness, step, cell }) =>
    witness
      .callCells(step)
      .slice(0, -1)
      .some((each) => same(each, cell())),
  ),
  "gain.first-candidate": all(gains, isEntry, ({ witness, step, maze }) => {
    const cells = Array.from(maze.grid, (_, i): Cell => [Math.floor(i / maze.cols), i % maze.cols]);
    const isSolid = cells.every((cell) => witness.ground(step, cell, maze) === "wall");
    return isSolid && witness.frontier(step).length === 1;
  }),
  "gain.candidate": all(
    gains,
    groundIs("wall"),
    ({ witness, step, maze, cell }) =>
      sidesOf(cell()).some((each) => same(each, cell("from"))) &&
      witness.ground(step, cell("from"), maze) !== "wall",
  ),

  "loss.dead-end": all(loses, (hearing) => {
    const { witness, step, maze, cell } = hearing;
    return (
      !arrives(hearing) &&
      sidesOf(cell()).every((each) => witness.ground(step, each, maze) !== "open")
    );
  }),
  "loss.done": all(loses, ({ witness, step, cell }) => hasTriedAll(witness, step - 1, cell())),
  "loss.popped": loses,
  "loss.unlisted": loses,
  "loss.picked": loses,
  "loss.returned": loses,
  "loss.resumes": resumes,
  "loss.resumes-next": all(resumes, ({ witness, step, cell, text }) => {
    const next = witness.asked.find((each) => each.step > step)?.cell;
    const named = toward(cell("caller"), text("heading"));
    return named ? same(named, next) : !sidesOf(cell("caller")).some((each) => same(each, next));
  }),
  "loss.resumes-last": all(resumes, ({ witness, step, cell }) =>
    hasTriedAll(witness, step, cell("caller")),
  ),
  "loss.first-call"(hearing) {
    const at = returnStep(hearing);
    return at !== null && hearing.witness.searches(at).length === 0;
  },
  "loss.abandoned": ({ witness, step, cell }) =>
    same(witness.frontier(step).at(-1), cell("caller")),
  "loss.emptied": ({ witness, step }) => witness.frontier(step).length === 0,
  "loss.taken": all(loses, hasMark, (hearing) => {
    const { witness, step, cell, number } = hearing;
    const marks = witness.frontier(step).map((each) => each && witness.mark(step, each));
    const befores = [stepBefore(hearing), (witness.change(step)?.step ?? step) - 1];
    const wasFirst = befores.some((at) => same(witness.frontier(at)[0], cell()));
    return wasFirst && marks.every((mark) => mark !== null && mark >= number("mark"));
  }),

  "aside.exit": arrives,
  "aside.exit-first": all(arrives, (hearing) => {
    const { witness, step } = hearing;
    const earlier = witness.changes.filter(
      (each) => each.isGain && each.step <= stepBefore(hearing),
    );
    const saved = witness.answer((witness.change(step, 1)?.step ?? Infinity) - 1);
    const isSaved = String(saved) === String(witness.frontier(step));
    return isSaved && !earlier.some((each) => isExit(hearing, witness.gained(each.step)));
  }),
  "aside.exit-shorter": all(arrives, compares(true)),
  "aside.exit-longer": all(arrives, compares(false)),
  "aside.passed-exit"(hearing) {
    const { witness, step, cell, text } = hearing;
    const at = witness.change(step)?.step === step ? step - 1 : step;
    const from = witness.frontier(at).at(-1);
    const isUntried = !askedFromTop(witness, at).some((each) => same(each, cell("exit")));
    return (
      !!from &&
      isExit(hearing, cell("exit")) &&
      same(toward(from, text("heading")), cell("exit")) &&
      isUntried
    );
  },
  "aside.after-exit": goesOn,
  "aside.after-any-exit": goesOn,
  "aside.cycle": cycles,
  "aside.cycle-unmarked": all(cycles, ({ witness, step, maze, text }) =>
    cellsIn(text("cells")).every((cell) => witness.ground(step, cell, maze) === "open"),
  ),
} satisfies Record<string, Check>;
