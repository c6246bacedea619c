import type { Cell } from "@mazestep/core";
import type { Check, Hearing } from "./claims";
import { extraIn, same, sidesOf } from "./witness";

const HEADINGS = ["up", "down", "left", "right"];

/** The neighbour in the direction that a gap names. Null for "the next cell". */
export function toward(from: Cell, name: string): Cell | null {
  return sidesOf(from)[HEADINGS.indexOf(name.toLowerCase())] ?? null;
}

export const all =
  (...checks: Check[]): Check =>
  (hearing) =>
    checks.every((check) => check(hearing));

export const groundIs =
  (...grounds: string[]): Check =>
  ({ witness, step, maze, cell }) =>
    grounds.includes(witness.ground(step, cell(), maze));

export const hasMark: Check = ({ witness, step, cell, number }) =>
  witness.mark(step, cell()) === number("mark");

const isBlockedCall = ({ witness, step }: Hearing): boolean => witness.calls.includes(step);

/** Where the search may be said to stand: at its current cell, or else at an end of its frontier. */
export function standpoints(hearing: Hearing): Cell[] {
  const { witness, step } = hearing;
  const current = witness.callCells(step).at(isBlockedCall(hearing) ? -2 : -1);
  const frontier = witness.frontier(step);
  const loss = witness.changes.filter((each) => !each.isGain && each.step <= step).at(-1);
  // Rows and columns that are kept apart take two steps to pop.
  const taken = loss && extraIn(witness.frontier(loss.step - 1), witness.frontier(loss.step + 1));
  return [current, frontier.at(-1), frontier.at(0), taken].flatMap((cell) => (cell ? [cell] : []));
}

/** The cell that the program is asking about, where it says so itself. */
function askedCell(hearing: Hearing): Cell | null | undefined {
  const { witness, step } = hearing;
  if (isBlockedCall(hearing)) return witness.callCells(step).at(-1);
  return witness.asked.find((each) => each.step === step)?.cell;
}

function fromOf(hearing: Hearing): Cell | undefined {
  const heading = hearing.text("Heading");
  return standpoints(hearing).find((from) =>
    same(toward(from, heading) ?? hearing.cell(), hearing.cell()),
  );
}

const isTested: Check = (hearing) =>
  (fromOf(hearing) !== undefined || !toward([0, 0], hearing.text("Heading"))) &&
  same(askedCell(hearing) ?? hearing.cell(), hearing.cell());

/** Whether the search goes there before it adds another cell or asks its test function again. */
const isEntered: Check = (hearing) => {
  const { witness, step } = hearing;
  const cell = askedCell(hearing) ?? hearing.cell();
  const next = witness.change(step, 1);
  const nextTest = witness.asked.find((each) => each.step > step)?.step ?? Infinity;
  if (isBlockedCall(hearing)) {
    const call = witness.searches(step).length - 1;
    return !!next?.isGain && witness.searches(next.step)[call]?.entered === step;
  }
  if (!next?.isGain || nextTest < next.step) return false;
  if (same(witness.gained(next.step), cell)) return true;
  // Some stacks take the cell that is left, and then the current cell moves on.
  const end = witness.change(next.step, 1)?.step ?? witness.recording.length;
  const steps = Array.from({ length: end - step }, (_, i) => step + i + 1);
  const isLeft = !witness.binding?.test && same(witness.gained(next.step), fromOf(hearing));
  return isLeft && steps.some((at) => same(witness.callCells(at).at(-1), cell));
};

const enters = all(isTested, isEntered);
const refuses = all(isTested, (hearing) => !isEntered(hearing));

/** The offer is one more than here, and is what the program gives when it next gives a mark. */
const offers =
  (holds: (mark: number, offer: number) => boolean): Check =>
  (hearing) => {
    const { witness, step, number } = hearing;
    const from = fromOf(hearing);
    const offer = number("offer");
    const gains = witness.changes.filter(({ isGain }) => isGain).slice(1);
    const gain = gains.find((each) => each.step > step) ?? gains.at(-1);
    const given = gain && witness.gained(gain.step);
    const after = gain ? (witness.change(gain.step, 1)?.step ?? Infinity) : 0;
    const origins =
      gain && given ? [...sidesOf(given), ...standpoints({ ...hearing, step: gain.step - 1 })] : [];
    const rises = [gain?.step ?? 0, after - 1, after].some(
      (at) =>
        !given ||
        origins.some((each) => witness.mark(at, each) === (witness.mark(at, given) ?? 0) - 1),
    );
    const isOneMore = !!from && witness.mark(step, from) === offer - 1;
    return (
      isOneMore &&
      (rises || !!witness.binding?.isGuarded) &&
      hasMark(hearing) &&
      holds(number("mark"), offer)
    );
  };

const says =
  (answer: boolean): Check =>
  (hearing) =>
    hearing.witness.binding?.test === hearing.text("function") &&
    hearing.witness.asked.find(({ step }) => step === hearing.step)?.said === answer;

const carves =
  (becomes: string[]): Check =>
  (hearing) => {
    const { witness, step, maze, cell, number } = hearing;
    const called = witness.at(step - 1).reader.top?.entered ?? step;
    const open = sidesOf(cell()).filter((each) =>
      ["open", "marked"].includes(witness.ground(step, each, maze)),
    );
    return (
      same(askedCell(hearing), cell()) &&
      witness.ground(called, cell(), maze) === "wall" &&
      open.length === number("count") &&
      groundIs(...becomes)(hearing)
    );
  };

export const TEST_CHECKS = {
  "tested.outside"(hearing) {
    const { witness, step, maze, text } = hearing;
    const cells = standpoints(hearing).map(
      (from) => toward(from, text("Heading")) ?? askedCell(hearing),
    );
    return cells.some(
      (cell) =>
        cell &&
        witness.ground(step, cell, maze) === "outside" &&
        refuses({ ...hearing, cell: () => cell }),
    );
  },
  "tested.wall": all(refuses, groundIs("wall")),
  "tested.unvisited": all(enters, groundIs("open")),
  "tested.unreached": all(enters, groundIs("open")),
  "tested.visited": all(refuses, groundIs("marked")),
  "tested.unmarked": all(enters, groundIs("open"), ({ witness, step, cell }) =>
    witness.frontier(step).some((each) => same(each, cell())),
  ),
  "tested.longer": all(
    refuses,
    offers((mark, offer) => offer > mark),
  ),
  "tested.shorter": all(
    enters,
    offers((mark, offer) => offer < mark),
  ),
  "tested.tie": all(
    enters,
    offers((mark, offer) => offer === mark),
  ),
  "tested.tie-refused": all(
    refuses,
    offers((mark, offer) => offer === mark),
  ),
  "tested.reached": all(
    refuses,
    offers(() => true),
  ),
  "tested.accepted": all(isTested, says(true)),
  "tested.refused": all(isTested, says(false)),
  "tested.entered": enters,
  "tested.not-entered": refuses,
  "tested.opened": carves(["open", "marked"]),
  "tested.kept": carves(["wall"]),
} satisfies Record<string, Check>;
