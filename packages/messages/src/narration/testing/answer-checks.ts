import type { Check, Hearing } from "./claims";
import { gains, isExit, stepBefore } from "./move-checks";
import { all, hasMark } from "./test-checks";
import { same, sidesOf, type Witness } from "./witness";

const blocksAt = (witness: Witness, step: number) =>
  [witness.answerList, witness.binding?.frontier].map((list) => witness.blockOf(list, step));

function isJoined(witness: Witness, step: number): boolean {
  const [own, other] = blocksAt(witness, step);
  return own !== null && own.id === other?.id;
}

const hasBlock: Check = ({ witness, step }) => Boolean(blocksAt(witness, step)[0]?.heap);
const shares = all(hasBlock, ({ witness, step }) => isJoined(witness, step));
const hasLength: Check = ({ witness, step, number }) =>
  witness.answer(step).length === number("count");
const holdsFrontier: Check = ({ witness, step }) =>
  witness.answer(step).every(Boolean) &&
  String(witness.answer(step)) === String(witness.frontier(step));

const latestMove = ({ witness, step }: Hearing): number => witness.change(step)?.step ?? 0;

/** Every cell of the answer has been written since the latest move. */
const isFilled: Check = (hearing) => {
  const { witness, step } = hearing;
  const slots = witness.answerList ? witness.at(step).slots(witness.answerList) : [];
  return slots.every(
    ({ item }) =>
      item && witness.recording.lastWrite([{ ...item, size: 1 }], step) > latestMove(hearing),
  );
};

const overwrites = all(gains, shares, ({ witness, step, text, cell }) => {
  const slotAt = (at: number) => {
    const memory = witness.at(at);
    return memory.cellIn(memory.bound(text("slot")));
  };
  const isSaved = Number(/\[(\d+)\]/.exec(text("slot"))?.[1]) < witness.answer(step).length;
  const was = [step - 1, step - 2, step - 3].some((at) => same(slotAt(at), cell("was")));
  return isSaved && was && same(slotAt(step), cell()) && !same(cell(), cell("was"));
});

/** The steps at which the answer's length or block changed, and the search's last. */
function savesOf({ witness, step }: Hearing): { saves: number[]; end: number } {
  const saves: number[] = [];
  let [known, end] = ["", 0];
  for (let at = witness.calls[0]; at <= step; at++) {
    if (witness.searches(at).length === 0) continue;
    const { top } = witness.at(at).reader;
    const { answer } = witness.binding ?? {};
    const state = String([witness.answer(at).length, blocksAt(witness, at)[0]?.id]);
    const isSaving = answer?.kind === "list" && top?.code.name === answer.save;
    if ((known && state !== known) || isSaving) saves.push(at);
    [known, end] = [state, at];
  }
  return { saves, end };
}

/** What the pushes after the last save did to the route that it saved. */
const luck =
  (
    holds: (facts: { pushes: number; changed: number; saved: number }, hearing: Hearing) => boolean,
  ): Check =>
  (hearing) => {
    const { witness } = hearing;
    const { saves, end } = savesOf(hearing);
    const save = saves.at(-1) ?? 0;
    const [saved, now] = [witness.answer(save), witness.answer(end)];
    const pushes = witness.changes.filter(({ step, isGain }) => isGain && step > save).length;
    const changed = saved.filter((cell, i) => !same(cell, now[i])).length;
    return isJoined(witness, end) && holds({ pushes, changed, saved: saved.length }, hearing);
  };

const isLastSaved: Check = ({ witness, step, cell }) => same(witness.answer(step).at(-1), cell());
const hasEnded: Check = ({ witness, step }) =>
  witness.searches(step).length === 0 && witness.searches(step - 1).length > 0;

export const ANSWER_CHECKS = {
  "gain.overwrote": overwrites,
  "gain.overwrote-exit": all(overwrites, (hearing) => isExit(hearing, hearing.cell("was"))),
  "gain.stranded": all(gains, (hearing) => {
    const { witness, step, text } = hearing;
    const [[before], [own, other]] = [
      blocksAt(witness, stepBefore(hearing)),
      blocksAt(witness, step),
    ];
    const isFreedNow =
      own?.heap?.freed?.by === text("realloc") && (before?.isAlive || before?.id !== own.id);
    return isFreedNow && other?.isAlive === true;
  }),
  joined: shares,
  "saved.copy": all(
    hasBlock,
    hasLength,
    holdsFrontier,
    isFilled,
    ({ witness, step }) => !isJoined(witness, step),
  ),
  "saved.alias": all(shares, hasLength, holdsFrontier),
  "saved.plain": hasLength,
  "saved.unchanged": all(hasLength, (hearing) => {
    const { witness, step } = hearing;
    return String(witness.answer(latestMove(hearing))) === String(witness.answer(step));
  }),
  "saved.traced-first": all(isLastSaved, hasMark, (hearing) => isExit(hearing, hearing.cell())),
  "saved.traced": all(isLastSaved, hasMark, ({ witness, step, cell, number }) => {
    const previous = witness.answer(step).at(-2);
    const isBeside = sidesOf(cell()).some((each) => same(each, previous));
    return !!previous && isBeside && witness.mark(step, previous) === number("mark") + 1;
  }),
  "aside.freed-own"(hearing) {
    const freed = blocksAt(hearing.witness, hearing.step)[0]?.heap?.freed;
    const isWritten = hearing.witness.project.files.some(({ text }) =>
      text.includes(hearing.text("release")),
    );
    return !!freed && freed.step > latestMove(hearing) && isWritten;
  },
  "search-ended": hasEnded,
  "search-ended.again": all(
    hasEnded,
    ({ witness, step, maze }) =>
      witness.frontier(step).length === 0 &&
      maze.exits.some((exit) => witness.ground(step, exit, maze) === "wall") &&
      witness.calls.some((call) => call > step),
  ),
  "luck.nothing-pushed": luck(({ pushes }) => pushes === 0),
  "luck.saved-again": luck(
    ({ pushes }, { witness }) =>
      pushes === 0 && witness.recording.findings.some(({ kind }) => kind === "shared-buffer"),
  ),
  "luck.pushes-missed": luck(({ pushes, changed }) => pushes > 0 && changed === 0),
  "luck.rerouted": luck(
    ({ pushes, changed, saved }, { number }) =>
      pushes > 0 && changed === number("changed") && saved === number("saved"),
  ),
  "luck.never-saved": (hearing) => savesOf(hearing).saves.length === 0,
} satisfies Record<string, Check>;
