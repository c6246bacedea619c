// Wrong answers that a student might give.
import type { CallPhrase } from "@mazestep/debugger";

const MAX_CHOICES = 4;

const INTEGER = /^-?\d+$/;

/** They are picked by the step, so that the right answer is not always the middle one. */
const SHIFTS = [
  [1n, -1n, 2n],
  [-1n, -2n, 1n],
  [1n, 2n, 3n],
  [-1n, -2n, -3n],
];

/** What a value may be mistaken for: one of those nearby in the run, or a number close to it. */
export function valuesNear(
  answer: string,
  nearby: readonly (string | null | undefined)[],
  step: number,
): string[] {
  const known = nearby.filter(
    (each): each is string => !!each && each !== "?" && INTEGER.test(each) === INTEGER.test(answer),
  );
  if (answer === "true" || answer === "false") return ["true", "false"];
  if (/^\w+ \S+$/.test(answer)) return [...known, "NULL"];
  if (!INTEGER.test(answer)) return known;
  const value = BigInt(answer);
  const close = [...SHIFTS[step % SHIFTS.length], 1n].map((shift) => value + shift);
  return [...known, ...close.filter((each) => each >= 0n || value < 0n).map(String)];
}

/** The call itself, and then calls that differ from it in one argument, or in the order of two. */
export function callsNear(
  { name, arguments: all }: CallPhrase,
  caller: string,
  step: number,
): string[] {
  const values = all.map(({ value }) => value);
  const isOwn = caller.startsWith(`${name}(`);
  const before = isOwn ? caller.slice(name.length + 1, -1).split(/, (?![^{]*\})/) : [];
  const changed = values.flatMap((value, i) => (value !== before[i] ? [i] : []));
  const varied = (changed.length > 0 ? changed : [...values.keys()]).map((i) =>
    valuesNear(values[i], [before[i]], step)
      .filter((other) => other !== values[i])
      .map((other) => values.map((value, at) => (at === i ? other : value))),
  );
  const inTurn = [0, 1, 2].flatMap((round) =>
    varied.flatMap((each) => each.slice(round, round + 1)),
  );
  const lists = [values, ...(before.length === values.length ? [before] : []), ...inTurn];
  return lists.map((list) => `${name}(${list.join(", ")})`);
}

/** In an order that says nothing of which is right. */
export function choicesOf(answer: string, others: readonly string[]): string[] {
  const texts = [...new Set([answer, ...others])].slice(0, MAX_CHOICES);
  return texts.sort((a, b) => Number(a) - Number(b) || a.localeCompare(b, "en", { numeric: true }));
}
