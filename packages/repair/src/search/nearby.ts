import { inputOf, type Case } from "../cases/case";
import { unique } from "../source/pieces";

const MAX_INPUTS = 24;
/** A longer input is slow to run, and one number changes little in it. */
const MAX_LENGTH = 2000;
/** The first numbers of an input usually say how many follow. */
const SIZES = 2;

/** Inputs like the cases' own, with one number different. Nothing says what they should print. */
export function inputsNear(cases: readonly Case[]): string[] {
  const inputs = cases.map(inputOf).filter(({ length }) => length <= MAX_LENGTH);
  const share = Math.ceil(MAX_INPUTS / Math.max(1, inputs.length));
  return inputs.slice(0, MAX_INPUTS).flatMap((input) => {
    const numbers = [...input.matchAll(/(?<!\S)-?\d{1,9}(?!\S)/g)];
    const values = numbers.slice(SIZES).map(([text]) => Number(text));
    const others = (own: number): number[] =>
      values.length > 0
        ? [Math.max(...values), Math.min(...values)]
        : [0.9, 0.7, 0.5, 0.3].map((part) => Math.ceil(own * part));
    const near = numbers
      .slice(values.length > 0 ? SIZES : 0)
      .reverse()
      .flatMap(({ 0: text, index }) =>
        others(Number(text)).map(
          (value) => input.slice(0, index) + value + input.slice(index + text.length),
        ),
      );
    return unique(near)
      .filter((each) => each !== input)
      .slice(0, share);
  });
}
