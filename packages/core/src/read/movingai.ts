import { MAX_SIDE } from "../maze";
import { trimTail, type Line } from "./lines";
import { Refusal } from "./reading";
import { checkRectangle, tooLarge, type Row, type Sheet } from "./sheet";
import { skipped } from "./titles";

const FIELD = /^(type|height|width)[\s,;]+(\w+)$/;

/** Reads a map of the MovingAI benchmarks, or gives nothing if the lines are not one. */
export function readMovingAi(lines: readonly Line[]): Sheet | undefined {
  const textOf = (line: Line): string => trimTail(line.text).trim().toLowerCase();
  const mapAt = lines.findIndex((line, at) => at > 1 && textOf(line) === "map");
  const head = lines.slice(0, Math.max(0, mapAt));
  const side = (name: string): { line: number; value: number } | undefined =>
    head.flatMap((line) => {
      const [, field, value] = FIELD.exec(textOf(line)) ?? [];
      return field === name && /^\d+$/.test(value) ? [{ line: line.number, value: +value }] : [];
    })[0];
  const height = side("height");
  const width = side("width");
  if (!height || !width) return undefined;
  if (height.value > MAX_SIDE || width.value > MAX_SIDE) throw tooLarge();

  const body = lines.slice(mapAt + 1);
  const isNote = (line: Line): boolean => /[^.GS@OTW]/.test(trimTail(line.text).trim());
  const notes = body.slice(height.value).every(isNote) ? body.splice(height.value) : [];
  const rows = body.map(rowOf);
  checkRectangle(rows);
  const size = { rows: rows.length, cols: rows[0].cells.length };
  if (size.rows !== height.value || size.cols !== width.value) {
    const { line } = size.rows === height.value ? width : height;
    const declared = `${height.value}×${width.value}`;
    throw new Refusal({ kind: "size-mismatch", line, declared, ...size });
  }
  const titles = head.filter((line) => !FIELD.test(textOf(line)));
  return { form: "movingai", rows, assumptions: [...titles, ...notes].map(skipped) };
}

function rowOf({ number, text }: Line): Row {
  const indent = text.search(/\S/);
  return {
    cells: [...trimTail(text).slice(indent)],
    locate: (index) => ({ line: number, column: indent + index + 1 }),
  };
}
