import type { Datum, Frame, Reader, StepPoint } from "@mazestep/recorder";
import {
  activations,
  globalsOf,
  isReference,
  variablesOf,
  type Activation,
} from "../values/scopes";
import type { Scrolled } from "../values/strips";
import { slotsOf, type Slot } from "./boxes";
import type { Box } from "./diagram";

/** A slot with the name and the depth of the variable that it is part of. */
export interface NamedSlot extends Slot {
  readonly root: string;
  readonly depth: number;
  readonly isInScope: boolean;
  readonly isParameter: boolean;
  readonly isReference?: boolean;
}

export type Sketch = Omit<Box, "fields"> & { readonly slots: readonly NamedSlot[] };

/** Between one box and the next, in rows. */
export const BOX_GAP = 0.5;

const MAX_GLOBAL_ROWS = 96;

/** Every variable of the function has a row from the start, so that none moves when another is declared. */
function slotsOfCall(reader: Reader, call: Activation, scrolled: Scrolled): NamedSlot[] {
  const { frame } = call;
  const inScope = variablesOf(reader, call);
  const { parameters, locals } = frame.code;
  const statics = inScope.filter(({ storage }) => storage === "static");
  return [...parameters, ...locals, ...statics].flatMap((variable) => {
    const { name } = variable;
    if (name === null) return [];
    const datum: Datum = reader.local(frame, variable);
    const facts = {
      isInScope: inScope.includes(variable),
      isParameter: parameters.some((each) => each === variable),
      isReference: isReference(variable),
    };
    // A reference takes one row, with an arrow to where the value is drawn in full.
    return (facts.isReference ? [{ path: [], datum }] : slotsOf(reader, datum, scrolled)).map(
      (slot) => ({
        ...slot,
        ...facts,
        root: name,
        depth: frame.depth,
      }),
    );
  });
}

const heightOf = (slots: readonly Slot[]): number => 1 + slots.length + BOX_GAP;

/** Whole variables, until they fill their rows, and how many are left. */
function globalSlots(reader: Reader, scrolled: Scrolled): { slots: NamedSlot[]; more: number } {
  const globals = globalsOf(reader);
  const slots: NamedSlot[] = [];
  let drawn = 0;
  for (; drawn < globals.length && slots.length < MAX_GLOBAL_ROWS; drawn++) {
    const { name, datum } = globals[drawn];
    const facts = { root: name, depth: 0, isInScope: true, isParameter: false };
    slots.push(...slotsOf(reader, datum, scrolled).map((slot) => ({ ...slot, ...facts })));
  }
  return { slots, more: globals.length - drawn };
}

/** `main`, the call at `depth`, and as many of its callers as fit in `room` rows. Outermost first. */
function callsToDraw(
  reader: Reader,
  point: StepPoint,
  depth: number,
  room: number,
  scrolled: Scrolled,
): { frame: Frame; slots: NamedSlot[] }[] {
  const all = [...activations(reader, point)].filter(({ frame }) => frame.depth <= depth);
  const drawn = (call: Activation): { frame: Frame; slots: NamedSlot[] } => ({
    frame: call.frame,
    slots: slotsOfCall(reader, call, scrolled),
  });
  const calls = all.splice(-1).map(drawn);
  let left = room - heightOf([]) - heightOf(calls[0]?.slots ?? []);
  for (const call of all) {
    const next = drawn(call);
    left -= heightOf(next.slots);
    if (left < 0 && calls.length > 1) break;
    calls.splice(1, 0, next);
  }
  return calls;
}

/** The globals, and then the calls. */
export function stackColumn(
  reader: Reader,
  point: StepPoint,
  depth: number,
  room: number,
  scrolled: Scrolled,
): Sketch[] {
  const sketches: Sketch[] = [];
  let top = 0;
  function add(box: Pick<Sketch, "key" | "kind" | "slots"> & Partial<Sketch>): void {
    sketches.push({
      column: "stack",
      title: "",
      detail: "",
      state: null,
      more: 0,
      top,
      rows: box.slots.length,
      ...box,
    });
    top += heightOf(box.slots);
  }

  const globals = globalSlots(reader, scrolled);
  if (globals.slots.length > 0) add({ key: "globals", kind: "globals", ...globals });
  callsToDraw(reader, point, depth, Math.max(room - top, room / 2), scrolled).forEach(
    ({ frame, slots }, i, calls) => {
      const skipped = frame.depth - 1 - (calls[i - 1]?.frame.depth ?? 0);
      if (skipped > 0) add({ key: "gap", kind: "gap", slots: [], more: skipped });
      const state = frame.depth === depth ? "current" : null;
      add({ key: `call ${frame.depth}`, kind: "call", title: frame.code.name, state, slots });
    },
  );
  return sketches;
}
