import type { Subject } from "../run/marks";
import type { Rows } from "../run/rows";
import type { ValueFlaw } from "../values/parts";
import type { Scroll, Scrolled, Strip } from "../values/strips";

/** The memory diagram is two columns of boxes, measured in rows. */
export type Column = "stack" | "heap";

export interface Spot {
  readonly column: Column;
  readonly row: number;
  /** Its place in a row of elements. Null for a whole row. */
  readonly place: number | null;
}

export interface Field extends Spot {
  readonly label: string;
  readonly text: string;
  readonly condition: ValueFlaw | null;
  readonly isChanged: boolean;
  /** Null for a variable that has not been declared yet. */
  readonly subject: Subject | null;
  /** If this is not 0, the row shows no value. It only says that this many parts are left out. */
  readonly more: number;
  readonly scroll: Scroll | null;
  /** The elements in view, for an array of plain values. */
  readonly strip: Strip | null;
}

export interface Box {
  readonly key: string;
  /** A gap stands for calls that are left out. */
  readonly kind: "globals" | "call" | "gap" | "block";
  readonly column: Column;
  readonly title: string;
  readonly detail: string;
  readonly state: "current" | "shared" | "freed" | "leaked" | null;
  /** The row of its title, and how many follow. */
  readonly top: number;
  readonly rows: number;
  readonly fields: readonly Field[];
  /** Elements, calls or global variables that are not drawn. */
  readonly more: number;
  readonly scroll?: Scroll;
}

export interface Arrow {
  readonly from: Spot;
  readonly to: Spot;
  readonly state: "shared" | "dangling" | null;
}

export interface DiagramRequest {
  /** The depth of the innermost call to draw. */
  readonly depth: number;
  /** The rows that the pane shows at once. Calls are left out to fit. */
  readonly room: number;
  readonly rows: Rows;
  readonly scrolled?: Scrolled;
}

export interface Diagram {
  readonly height: number;
  /** Whether the program ever allocates, so that the columns keep their width. */
  readonly hasHeap: boolean;
  /** A very large heap is drawn only near the variables. So many blocks are left out. */
  readonly undrawnBlocks: number;
  /** Every box of the stack, and the heap's boxes that are near the rows asked for. */
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}
