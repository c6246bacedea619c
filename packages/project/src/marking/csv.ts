/** Without this mark, Excel reads the file in the computer's own code page. */
const UTF_8 = "\uFEFF";
/** Line ends, and all else that a terminal would act on. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
/** Where a formula may begin. Excel splits at semicolons in much of Europe. */
const FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function cellOf(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${value.replace(CONTROLS, " ").replace(FORMULA, "'").replaceAll('"', '""')}"`;
}

/** A file that a spreadsheet opens, in which text stays text. */
export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  return UTF_8 + rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
}
