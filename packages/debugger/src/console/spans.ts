import type { IBufferCell, IBufferLine } from "@xterm/headless";
import type { Colour, Look, Span } from "./line";

const isAscii = (text: string): boolean => /^[ -~]$/.test(text);

function colourOf(value: number, isDefault: boolean, isRgb: boolean): Colour {
  if (isDefault) return null;
  return isRgb ? `#${value.toString(16).padStart(6, "0")}` : value;
}

function lookOf(cell: IBufferCell): Look | undefined {
  if (cell.isAttributeDefault()) return undefined;
  return {
    ink: colourOf(cell.getFgColor(), cell.isFgDefault(), cell.isFgRGB()),
    ground: colourOf(cell.getBgColor(), cell.isBgDefault(), cell.isBgRGB()),
    isBold: cell.isBold() !== 0,
    isUnderlined: cell.isUnderline() !== 0,
    isInverse: cell.isInverse() !== 0,
  };
}

/** Up to the last cell that has been written. */
export function spansOf(line: IBufferLine): Span[] {
  const spans: Span[] = [];
  let left = line.translateToString(true).length;
  for (let x = 0; left > 0; x++) {
    const cell = line.getCell(x);
    if (!cell) break;
    if (cell.getWidth() === 0) continue;
    const [text, look, last] = [cell.getChars() || " ", lookOf(cell), spans.at(-1)];
    left -= text.length;
    if (!isAscii(text)) spans.push({ text, cells: cell.getWidth(), look });
    else if (last && !last.cells && JSON.stringify(last.look) === JSON.stringify(look))
      spans[spans.length - 1] = { text: last.text + text, look };
    else spans.push({ text, look });
  }
  return spans;
}
