import type { Datum, Recording } from "@mazestep/recorder";
import { slotsOf, type Slot } from "./boxes";
import type { Box } from "./diagram";
import { activations, globalsOf, type Activation } from "./scopes";

/** A slot with the name and the depth of the variable that it is part of. */
export interface NamedSlot extends Slot {
  readonly root: string;
  readonly depth: number;
  readonly isInScope: boolean;
  readonly isParameter: boolean;
}

export type Sketch = Omit<Box, "fields"> & { readonly slots: readonly NamedSlot[] };

/** Between one box and the next, in rows. */
export const BOX_GAP = 0.5;

/** The inner calls are drawn until they take this many rows, and the globals are cut off here. */
const MAX_ROWS = 24;

/** Every variable of the function has a row from the start, so that none moves when another is declared. */
function slotsOfCall({ reader }: Recording, { frame, point }: Activation): NamedSlot[] {
  const inScope = point.scope.variables();
  const { parameters, locals } = frame.code;
  const statics = inScope.filter(({ storage }) => storage === "static");
  return [...parameters, ...locals, ...statics].flatMap((variable) => {
    const { name } = variable;
    if (name === null) return [];
    const datum: Datum = reader.local(frame, variable);
    const facts = {
      isInScope: inScope.includes(variable),
      isParameter: parameters.some((each) => each === variable),
    };
    return slotsOf(reader, datum).map((slot) => ({
      ...slot,
      ...facts,
      root: name,
      depth: frame.depth,
    }));
  });
}

/** The globals, `main`, and as many of the calls from `depth` outwards as fit. */
export function stackColumn(recording: Recording, step: number, depth: number): Sketch[] {
  const inner: { call: Activation; slots: NamedSlot[] }[] = [];
  let rows = 0;
  for (const call of activations(recording, step)) {
    const isWanted = call.frame.depth <= depth && (rows < MAX_ROWS || inner.length < 2);
    if (!isWanted && call.frame.depth > 1) continue;
    inner.unshift({ call, slots: slotsOfCall(recording, call) });
    rows += 1 + inner[0].slots.length;
  }

  const sketches: Sketch[] = [];
  let top = 0;
  function add(box: Pick<Sketch, "key" | "kind" | "slots"> & Partial<Sketch>): void {
    const { length } = box.slots;
    sketches.push({
      column: "stack",
      title: "",
      detail: "",
      state: null,
      more: 0,
      top,
      rows: length,
      ...box,
    });
    top += 1 + length + BOX_GAP;
  }

  const globals = globalsOf(recording).flatMap(({ name, datum }) =>
    slotsOf(recording.reader, datum).map((slot) => ({
      ...slot,
      root: name,
      depth: 0,
      isInScope: true,
      isParameter: false,
    })),
  );
  const more = Math.max(0, globals.length - MAX_ROWS);
  if (globals.length > 0)
    add({ key: "globals", kind: "globals", slots: globals.slice(0, MAX_ROWS), more });
  inner.forEach(({ call: { frame }, slots }, i) => {
    const skipped = frame.depth - 1 - (inner[i - 1]?.call.frame.depth ?? 0);
    if (skipped > 0) add({ key: "gap", kind: "gap", slots: [], more: skipped });
    const state = frame.depth === depth ? "current" : null;
    add({ key: `call ${frame.depth}`, kind: "call", title: frame.code.name, state, slots });
  });
  return sketches;
}
