import { computed, reactive, ref, watch, type ComputedRef, type Ref } from "vue";
import { startToShow } from "./follow";

export type Cell = readonly [row: number, col: number];

/** In pixels. A small grid grows until its cells are this large. */
const LARGEST_CELL = 96;
/** Zooming in stops at cells of this size. */
const LARGEST_ZOOMED_CELL = 64;

/** A grid that fits with cells of this size needs no zoom. */
const READABLE_CELL = 26;

interface Extent {
  readonly rows: number;
  readonly cols: number;
  /** The room for cells, in pixels. */
  readonly width: number;
  readonly height: number;
}

/** Zooms and pans over a grid. Pixels are counted from the corner of the room for cells. */
export interface Camera {
  /** The side of a cell, in pixels. */
  readonly size: number;
  /** Where the grid's own corner lies. */
  readonly x: number;
  readonly y: number;
  readonly visibleRows: readonly number[];
  readonly visibleCols: readonly number[];
  readonly isZoomed: boolean;
  readonly canZoom: boolean;
  cellAt(x: number, y: number): Cell;
  zoomBy(factor: number, x?: number, y?: number): void;
  panBy(x: number, y: number): void;
  /** Pans, if the cell is near the edge or out of view. */
  follow(cell: Cell): void;
}

export function useCamera(extent: ComputedRef<Extent>): Camera {
  const zoom = ref(1);
  const fitted = computed(() => {
    const { rows, cols, width, height } = extent.value;
    const exact = Math.max(0.01, Math.min(width / cols, height / rows, LARGEST_CELL));
    return exact > 12 ? Math.floor(exact) : exact;
  });
  const size = computed(() => fitted.value * zoom.value);
  const across = useAxis(() => [extent.value.cols, extent.value.width], size);
  const down = useAxis(() => [extent.value.rows, extent.value.height], size);
  watch([() => extent.value.rows, () => extent.value.cols], () => (zoom.value = 1));

  function zoomBy(
    factor: number,
    x: number = extent.value.width / 2,
    y: number = extent.value.height / 2,
  ): void {
    const [col, row] = [across.unitAt(x), down.unitAt(y)];
    zoom.value = Math.max(1, Math.min(zoom.value * factor, LARGEST_ZOOMED_CELL / fitted.value));
    across.place(col, x);
    down.place(row, y);
  }

  return reactive({
    size,
    x: across.origin,
    y: down.origin,
    visibleRows: down.visible,
    visibleCols: across.visible,
    isZoomed: computed(() => zoom.value > 1),
    canZoom: computed(() => fitted.value < READABLE_CELL),
    cellAt: (x: number, y: number): Cell => [
      Math.floor(down.unitAt(y)),
      Math.floor(across.unitAt(x)),
    ],
    zoomBy,
    panBy(x: number, y: number) {
      across.place(0, across.origin.value + x);
      down.place(0, down.origin.value + y);
    },
    follow([row, col]: Cell) {
      across.follow(col);
      down.follow(row);
    },
  });
}

interface Axis {
  readonly origin: ComputedRef<number>;
  readonly visible: ComputedRef<number[]>;
  unitAt(pixel: number): number;
  place(unit: number, pixel: number): void;
  follow(index: number): void;
}

function useAxis(span: () => [count: number, room: number], size: Readonly<Ref<number>>): Axis {
  const wanted = ref(0);
  const origin = computed(() => {
    const [count, room] = span();
    const slack = room - count * size.value;
    return slack >= 0 ? Math.floor(slack / 2) : Math.max(slack, Math.min(0, wanted.value));
  });
  const unitAt = (pixel: number): number => (pixel - origin.value) / size.value;
  const place = (unit: number, pixel: number): void =>
    void (wanted.value = pixel - unit * size.value);
  const visible = computed(() => {
    const [count, room] = span();
    const first = Math.max(0, Math.floor(unitAt(0)));
    return Array.from(
      { length: Math.max(0, Math.min(count, Math.ceil(unitAt(room))) - first) },
      (_, i) => first + i,
    );
  });

  function follow(index: number): void {
    const [, room] = span();
    const { value: cell } = size;
    wanted.value = -startToShow((index + 0.5) * cell, 1.5 * cell, -origin.value, room);
  }

  return { origin, visible, unitAt, place, follow };
}
