import type { Arrow, Column, Spot } from "@mazestep/debugger";

/** Elements on a row of a block, as the engine lays them out. */
const PLACES = 4;

/** In ems. The heap's column holds a row of cells such as `(6,1)`. */
const WIDTH = { withHeap: 29, withoutHeap: 16, heap: 13 };

/** A narrow pane gets smaller type, down to this share, and then scrolls. */
const SMALLEST_TYPE = 0.85;

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Turns the diagram's columns and rows into pixels. Lanes beside the columns hold the arrows. */
export class Geometry {
  readonly fontSize: number;
  readonly row: number;
  readonly width: number;
  readonly character: number;
  private readonly columns: Record<Column, { x: number; width: number }>;

  constructor(room: number, usualFontSize: number, hasHeap: boolean) {
    const ems = hasHeap ? WIDTH.withHeap : WIDTH.withoutHeap;
    const fontSize = Math.min(usualFontSize, Math.max(SMALLEST_TYPE * usualFontSize, room / ems));
    this.fontSize = fontSize;
    this.row = Math.round(1.55 * usualFontSize);
    this.character = 0.6 * fontSize;
    const [margin, lane] = [0.5 * fontSize, 1.6 * fontSize];
    this.width = Math.max(room, ems * fontSize);
    const free = this.width - margin - 2.4 * lane;
    const stack = hasHeap
      ? Math.min(0.5 * free, free - WIDTH.heap * fontSize)
      : Math.min(free, 36 * fontSize);
    this.columns = {
      stack: { x: margin, width: stack },
      heap: { x: margin + stack + 1.6 * lane, width: free - stack },
    };
  }

  rectangleOf({ column, row, place }: Spot, rows: number = 1): Rectangle {
    const { x, width } = this.columns[column];
    const share = place === null ? width : width / PLACES;
    return {
      x: x + (place ?? 0) * share,
      y: (row + 0.4) * this.row,
      width: share,
      height: rows * this.row,
    };
  }

  /** How many characters fit across. */
  capacityOf({ width }: Rectangle): number {
    return Math.floor(width / this.character) - 1;
  }

  /** From a pointer's right edge: across to the heap, or round through the lane within a column. */
  pathOf({ from, to }: Arrow): string {
    const [start, goal] = [this.rectangleOf(from), this.rectangleOf(to)];
    const [x, y, endY] = [start.x + start.width, start.y + this.row / 2, goal.y + this.row / 2];
    if (from.column === "stack" && to.column === "heap") {
      const middle = (x + this.columns.heap.x) / 2;
      const inside = to.place ? `H${this.columns.heap.x}V${goal.y}H${goal.x + goal.width / 2}` : "";
      return `M${x},${y}C${middle},${y} ${middle},${endY} ${this.columns.heap.x - 1},${endY}${inside}`;
    }
    const endX = goal.x + goal.width + 1;
    if (from.column !== to.column)
      return `M${start.x},${y}C${endX},${y} ${start.x},${endY} ${endX},${endY}`;
    const reach = Math.min(1.3 * this.row, 0.7 * this.row + Math.abs(endY - y) / 10);
    const bend = Math.min(x + reach, this.width);
    return `M${x},${y}C${bend},${y} ${bend},${endY} ${endX},${endY}`;
  }
}
