/** One line of the report. With `atMost` or `atLeast`, it says whether that target is met. */
export interface Row {
  readonly what: string;
  /** A sentence, where there is no figure: why it was skipped. */
  readonly figure: number | string;
  readonly unit?: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Rows that are measured in one process of their own. */
export type Section = () => Iterable<Row> | AsyncIterable<Row>;

const rounded = (figure: number): string =>
  figure.toLocaleString("en", { maximumSignificantDigits: 3 });

export function formatRow({ what, figure, unit = "", atMost, atLeast }: Row): string {
  const label = `  ${what.padEnd(60)}`;
  if (typeof figure === "string") return `${label}${figure}`;
  const measured = `${label}${rounded(figure).padStart(9)} ${unit.padEnd(3)}`;
  const bound = atMost ?? atLeast;
  if (bound === undefined) return measured.trimEnd();
  const isMet = atMost === undefined ? figure >= bound : figure <= bound;
  const target = `${atMost === undefined ? "≥" : "≤"} ${rounded(bound)}`;
  return `${measured}  ${target.padEnd(8)} ${isMet ? "met" : "MISSED"}`;
}
