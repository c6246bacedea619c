import type { FigurePart } from "@mazestep/scene";
import { inject, watchEffect, type InjectionKey } from "vue";

/** How many cells or nodes fit. */
export interface Capacity {
  readonly rows: number;
  readonly cols: number;
}

/** The room that a figure is drawn in. Measures are in pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  /** Of the code's type. Draw no text much smaller. */
  readonly fontSize: number;
  /** The width of a character of a value, in ems. It is less where values are set in narrow type. */
  character: number;
  /** The size of a small label that is so many ems. In Present it is never under the least type. */
  small(ems: number): number;
  /** The window that the engine is asked for. */
  capacity: Capacity;
  /** Opens the history of a part. */
  pick(part: FigurePart): void;
}

export const ROOM: InjectionKey<Room> = Symbol("room");

/** A drawing says with `fitting` how much of its figure it has room for. */
export function useRoom(fitting?: (room: Room) => Capacity): Room {
  const room = inject(ROOM);
  if (!room) throw new Error("A figure needs a room");
  watchEffect(() => {
    const { rows, cols } = fitting?.(room) ?? room.capacity;
    if (rows !== room.capacity.rows || cols !== room.capacity.cols) room.capacity = { rows, cols };
  });
  return room;
}

/** The width of a character of the code's type, in ems. */
export const CHARACTER = 0.6;

/** A picture of a few nodes is drawn larger in a pane that has the room, by this factor. */
export const growthOf = ({ width, height, fontSize }: Room): number =>
  Math.max(1, Math.min(1.5, width / (30 * fontSize), height / (26 * fontSize)));

/** How far to move a label that is centred on `x`, so that it stays in the room. */
export function inward(
  { width, fontSize }: Room,
  x: number,
  label: string,
): [x: number, y: number] {
  const half = (label.length * CHARACTER * fontSize) / 2 + 2;
  return [Math.max(half, Math.min(width - half, x)) - x, 0];
}

/** How far a label that is centred on `x` must move to stay in the room. */
export function shiftInto({ width, fontSize }: Room, x: number, label: string): number {
  const half = (label.length * CHARACTER * fontSize) / 2 + 4;
  return Math.max(half, Math.min(width - half, x)) - x;
}
