// An exception leaves a function by an ordinary return, with a flag set. Only the calls of functions
// that can throw are followed by a test of that flag, so all other code runs as fast as ever.
import type { Target } from "../check/tree";
import type { Instruction, Label } from "../program/code";
import type { FunctionCode, Static } from "../program/program";
import type { Builder } from "./builder";
import { placeOf, type Pending } from "./builder";
import { endTemporaries } from "./cleanups";

/** A place where an exception may come by: a call, or with none a jump to `label`. */
export interface Escape {
  readonly call: Extract<Instruction, { kind: "call" | "call-through" }> | null;
  readonly label: Label;
  readonly landing: Target | null;
  readonly temporaries: readonly Pending[];
}

export function noteEscape(b: Builder, call: Escape["call"]): Label {
  const label = b.label();
  b.escapes.push({ call, label, landing: b.landing, temporaries: [...b.cleanups] });
  return label;
}

export function unwind(b: Builder): void {
  b.emit({ kind: "jump", to: noteEscape(b, null) });
}

/** Adds the tests, and the code that they lead to. */
export function addUnwinding(builders: ReadonlyMap<FunctionCode, Builder>, flag: Static): void {
  const throwers = new Set<FunctionCode>();
  const isLive = ({ call }: Escape): boolean => call?.kind !== "call" || throwers.has(call.callee);
  const callers = new Map<FunctionCode, FunctionCode[]>();
  for (const [code, { escapes, definition }] of builders) {
    if (definition.isNoexcept) continue;
    for (const { call } of escapes) {
      if (call?.kind !== "call") throwers.add(code);
      else if (!callers.get(call.callee)?.push(code)) callers.set(call.callee, [code]);
    }
  }
  for (const code of throwers) for (const caller of callers.get(code) ?? []) throwers.add(caller);
  for (const b of builders.values()) emitEscapes(b, b.escapes.filter(isLive), flag);
}

function emitEscapes(b: Builder, escapes: readonly Escape[], flag: Static): void {
  const place = placeOf(flag, { at: flag.at, text: "" });
  const set = (value: bigint): void => b.store(place, { kind: "constant", scalar: "i32", value });
  const labels = new Map<Instruction | null, Label>(
    escapes.map(({ call, label }) => [call, label]),
  );
  for (const one of b.instructions.splice(0)) {
    b.instructions.push(one);
    const to = labels.get(one);
    if (to !== undefined)
      b.emit({ kind: "branch", condition: { kind: "load", scalar: "i32", place }, when: true, to });
  }
  b.lines = null;
  for (const { call, label, landing, temporaries } of escapes) {
    b.release();
    b.emit({ kind: "label", label });
    // Destructors run with the flag clear, since they may make calls that test it.
    if (call) set(0n);
    endTemporaries(b, temporaries);
    if (!landing) set(1n);
    b.emit(landing ? { kind: "jump", to: b.label(landing) } : { kind: "return", operand: null });
  }
}
