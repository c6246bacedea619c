import type { FunctionCode, Program } from "@mazestep/recorder";
import { indexIn, valueIn } from "../shapes/subscripts";
import { operationsOf, type Term } from "../shapes/terms";
import type { Study, Use } from "./facts";

/** A sum of the form `row * width + col`. */
export interface Folding {
  readonly row: Term;
  readonly width: Term;
  readonly col: Term;
}

/** So many uses of an array are tried against the sums of their function. */
const TRIALS = 16;

/** Which factor is the width shows only in the run, so each sum is listed both ways. */
export function foldingsIn(program: Program, code: FunctionCode): Folding[] {
  return (operationsOf(program).get(code) ?? []).flatMap((operation) => {
    if (operation.kind !== "arithmetic" || operation.operator !== "+") return [];
    const sides = [operation.left, operation.right];
    return sides.flatMap((product, i) => {
      if (product.kind !== "arithmetic" || product.operator !== "*") return [];
      const factors = [product.left, product.right];
      return factors
        .map((row, j) => ({ row, width: factors[1 - j], col: sides[1 - i] }))
        .filter(({ row, col }) => indexIn(row) && indexIn(col));
    });
  });
}

/** The length of a row, if the run uses this one sequence as a grid. Else null. */
export function flatWidthOf({ recording }: Study, { accesses }: Use): number | null {
  const { program } = recording;
  const codes = new Set(accesses.map(({ call }) => call.frame.code));
  const foldings = new Map([...codes].map((code) => [code, foldingsIn(program, code)]));
  const likely = accesses.filter(({ call }) => foldings.get(call.frame.code)?.length);
  const stride = Math.max(1, Math.floor(likely.length / TRIALS));
  const trials = likely.filter((_, i) => i % stride === 0);
  const votes = new Map<number, number>();
  for (const { step, call, col: index } of trials) {
    const widths = recording.read(step, (reader) =>
      (foldings.get(call.frame.code) ?? []).flatMap((folding) => {
        const [row, width, col] = [folding.row, folding.width, folding.col].map((term) =>
          valueIn(reader, { frame: call.frame, point: null }, term),
        );
        if (row === null || width === null || col === null) return [];
        return width > 1 && col >= 0 && col < width && row * width + col === index ? width : [];
      }),
    );
    for (const width of new Set(widths)) votes.set(width, (votes.get(width) ?? 0) + 1);
  }
  const [width, count] = [...votes].sort((a, b) => b[1] - a[1]).at(0) ?? [0, 0];
  const hasRows = accesses.some(({ col }) => col >= width);
  return count >= 3 && 2 * count >= trials.length && hasRows ? width : null;
}
