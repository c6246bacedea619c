import { pointerWithin, sizeOf, type FunctionCode } from "@mazestep/recorder";
import { rolesOf } from "../../shapes/roles";
import { share } from "../../shapes/share";
import { elementType } from "../../shapes/ways";
import type { Access, StudiedCall, Study, Use } from "../../study/facts";
import { callsOf, descentsOf, ownerOf } from "./recursion";

/** How a call's arguments give the part that it works on. A null parameter is an end of the sequence. */
export interface RangeRule {
  readonly code: FunctionCode;
  readonly start: number | null;
  readonly end: number | null;
  /** What the end's parameter gives: the last element, the one after it, or how many there are. */
  readonly endIs: "last" | "beyond" | "length";
}

/** Where a sequence lies, and how much of it is used. */
export interface Ruler {
  readonly origin: number;
  readonly stride: number;
  readonly extent: number;
}

/** A wrong program strays from its range now and then, and is still drawn with it. */
const LEAST_INSIDE = 0.95;

/** Bounds the work of trying each rule. */
const MAX_SEEN = 400;

/** A pointer or an iterator. */
function isAddress({ parameters }: FunctionCode, i: number): boolean {
  const { type } = parameters[i];
  return type.kind === "pointer" || pointerWithin(type) !== null;
}

/** From the first index up to, but not with, the second. */
export function rangeBy(
  { code, start, end, endIs }: RangeRule,
  values: readonly (number | null)[],
  { origin, stride, extent }: Ruler,
): [from: number, to: number] {
  const indexIn = (i: number): number => {
    const value = values[i] ?? NaN;
    return isAddress(code, i) ? (value - origin) / stride : value;
  };
  const from = start === null ? 0 : indexIn(start);
  const added = endIs === "length" ? from : Number(endIs === "last");
  return [from, Math.max(from, end === null ? extent : indexIn(end) + added)];
}

/** The narrowest ranges that hold what each call touches, and that shrink as the calls go deeper. */
export function rangeRuleOf(study: Study, use: Use, extent: number): RangeRule | null {
  const touches = use.accesses.filter(
    ({ call, isPrinting }) => !isPrinting && ownerOf(study, call)?.values.length,
  );
  const first = touches.at(0);
  const code = first && ownerOf(study, first.call)?.frame.code;
  const element = elementType(use.variable.type);
  if (!first || !code || !element) return null;
  const stride = sizeOf(element);
  const ruler = { origin: first.address - first.col * stride, stride, extent };
  const calls = callsOf(study, code).slice(0, MAX_SEEN);
  const descents = descentsOf(study, code).slice(0, MAX_SEEN);
  const own = touches.filter(({ call }) => ownerOf(study, call)?.frame.code === code);
  const writes = own.filter(({ isWrite }) => isWrite);

  function widthBy(rule: RangeRule): number {
    const rangeIn = (call: StudiedCall | null): number[] =>
      rangeBy(rule, call?.values ?? [], ruler);
    const isInside = ({ call, col }: Access): boolean => {
      const [from, to] = rangeIn(ownerOf(study, call));
      // Textbooks that count from 1 keep a pivot or a sentinel at index 0.
      return (col >= from && col < to) || (col === 0 && rangeIn(calls[0])[0] === 1);
    };
    const pairs = descents.map((pair) => pair.flatMap(rangeIn));
    const [from, to] = rangeIn(calls[0]);
    const holds =
      from >= 0 &&
      to <= extent + 1 &&
      pairs.some(([a, b, c, d]) => d - c < b - a) &&
      mostly(pairs, ([a, b, c, d]) => c === d || (c >= a && d <= b)) &&
      mostly((writes.length > 0 ? writes : own).slice(0, MAX_SEEN), isInside);
    // A search may never touch its last element, but its first call has all that is used.
    const isShort = rule.end !== null && rule.endIs !== "last" && to === extent - 1;
    if (!holds || isShort) return Infinity;
    return calls.map(rangeIn).reduce((sum, [a, b]) => sum + b - a, 0);
  }

  const rules = rulesFor(study, code);
  const widths = rules.map((rule) => widthBy(rule) || Infinity);
  const least = Math.min(...widths);
  return least < Infinity ? rules[widths.indexOf(least)] : null;
}

const mostly = <Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean =>
  share(items, holds) >= LEAST_INSIDE;

function rulesFor({ recording }: Study, code: FunctionCode): RangeRule[] {
  const positions = [...rolesOf(recording.program).positions.values()];
  const placed = new Set(positions.flatMap((each) => [...each.keys()].map(({ root }) => root)));
  const all = [...code.parameters.keys()];
  const isPointer = (i: number | null): boolean => i !== null && isAddress(code, i);
  const ends = [null, ...all.filter((i) => isPointer(i) || placed.has(code.parameters[i]))];
  return ends.flatMap((start): RangeRule[] => [
    ...ends
      .filter((end) => end !== start)
      .flatMap((end): RangeRule[] => [
        { code, start, end, endIs: "beyond" },
        { code, start, end, endIs: "last" },
      ]),
    ...all
      .filter((end) => isPointer(start) && !isPointer(end))
      .map((end): RangeRule => ({ code, start, end, endIs: "length" })),
  ]);
}
