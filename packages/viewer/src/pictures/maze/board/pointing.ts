import type { Cell } from "@mazestep/core";
import { computed, type ComputedRef } from "vue";
import { usePointer } from "../../pointer";

interface Pointing {
  readonly lit: Cell | null;
  onHover(cell: Cell | null): void;
  onPick(cell: Cell): void;
}

/** The props that join a board to the page's pointer. */
export function usePointing(): ComputedRef<Pointing> {
  const pointer = usePointer();
  return computed(() => ({
    lit: pointer.hovered?.kind === "cell" ? pointer.hovered.cell : null,
    onHover: (cell) => void (pointer.hovered = cell && { kind: "cell", cell }),
    onPick: (cell) => void pointer.pick({ kind: "cell", cell }),
  }));
}
