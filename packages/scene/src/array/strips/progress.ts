import {
  rangeOf,
  resolve,
  sizeOf,
  type Frame,
  type Reader,
  type Sequence,
} from "@mazestep/recorder";
import type { Look } from "../../contract/figure";
import type { Activation } from "../../shapes/variables";
import { integerIn } from "../../shapes/ways";
import type { Study } from "../../study/facts";
import { counterIn, type Counting } from "../habits/counting";
import type { Filling } from "../habits/filling";
import type { Habits } from "../habits/habits";
import { rangeBy, type RangeRule } from "../habits/ranges";
import { innermostRecursive } from "../habits/recursion";
import type { Bracket } from "../types";

/** Gives a call's arguments, with pointers as addresses. */
export type Arguments = (frame: Frame) => readonly (number | null)[];

export const argumentsIn =
  (reader: Reader): Arguments =>
  (frame) =>
    frame.code.parameters.map((parameter) => {
      const { datum } = resolve(reader, reader.local(frame, parameter));
      return datum.type.kind === "pointer"
        ? reader.pointer(datum).address
        : integerIn(reader, datum);
    });

export function bracketOf(
  rule: RangeRule,
  frame: Frame,
  values: ReturnType<Arguments>,
  elements: Sequence,
  extent: number,
): Bracket | null {
  const ruler = { origin: elements.at(0).address, stride: sizeOf(elements.type), extent };
  const [from, to] = rangeBy(rule, values, ruler);
  if (!(from >= -1 && from <= elements.count + 1 && to - from >= 0)) return null;
  const shown = rule.code.parameters.flatMap(({ type }, i) => {
    const isEnd = i === rule.start || i === rule.end;
    if (type.kind === "integer") return String(values[i] ?? "?");
    return isEnd ? `+${((values[i] ?? 0) - ruler.origin) / ruler.stride}` : [];
  });
  return { depth: frame.depth, label: `${rule.code.name}(${shown.join(", ")})`, from, to };
}

/** The index that the innermost call fills. */
export function cursorOf(
  reader: Reader,
  { code, parameter, offset }: Filling,
  calls: readonly Activation[],
): { index: number; frame: Frame } | null {
  const frame = calls.find((call) => call.frame.code === code)?.frame;
  const value = frame ? integerIn(reader, reader.local(frame, parameter)) : null;
  return frame && value !== null ? { index: value + offset, frame } : null;
}

/** The index after the top. Null while the counter has no value. */
export function topOf(
  reader: Reader,
  counting: Counting,
  elements: Sequence,
  calls: readonly Activation[],
): number | null {
  const datum = counterIn(reader, counting, calls);
  if (!datum || !reader.isInitialised(datum)) return null;
  const value =
    datum.type.kind === "pointer"
      ? (reader.pointer(datum).address - elements.at(0).address) / sizeOf(elements.type)
      : reader.number(datum);
  return Math.max(0, Math.min(elements.count, Math.floor(value) + counting.offset));
}

/** Which elements belong to the calls in progress. `bracket` is that of the innermost one. */
export function progressOf(
  study: Study,
  reader: Reader,
  habits: Habits,
  elements: Sequence,
  calls: readonly Activation[],
  bracket: Bracket | undefined,
): (index: number) => Look {
  const { filling, counting, isBacktracked, isAnswer, use } = habits;
  const writtenAt = (index: number): number => reader.lastWrite(rangeOf(elements.at(index)));
  const cursor = filling && cursorOf(reader, filling, calls);
  const top = counting?.pops.length ? topOf(reader, counting, elements, calls) : null;
  if (isAnswer) {
    const first = [...use.accesses, ...use.sweeps].filter(({ call }) => call.isInRecursion);
    const since = first.reduce((least, { step }) => Math.min(least, step), Infinity);
    return (index) => (writtenAt(index) >= since ? "saved" : "plain");
  }
  if (cursor) {
    const isHeld = (index: number): boolean =>
      index < cursor.index || (index === cursor.index && writtenAt(index) > cursor.frame.entered);
    return (index) => (index >= habits.base && isHeld(index) ? "active" : "idle");
  }
  if (bracket) return (index) => (index >= bracket.from && index < bracket.to ? "active" : "idle");
  if (counting && top !== null)
    return (index) => (index >= counting.bottom && index < top ? "active" : "idle");
  if (!isBacktracked || !innermostRecursive(study, calls)) return () => "plain";
  if (use.resizes.some(({ by }) => by < 0)) return () => "active";
  // Marks, such as those of `used[i]`, stand out from the value that they began with.
  const unmarked = use.accesses.find(({ isWrite, call }) => isWrite && call.isInRecursion)?.was;
  const isFlag = unmarked === 0 || unmarked === -1;
  return (index) =>
    isFlag && integerIn(reader, elements.at(index)) !== unmarked ? "active" : "plain";
}
