// Temporaries that need ending. They end with their action, in reverse order of their making.
import { INT } from "../arithmetic/integers";
import { variableNode } from "../check/build";
import { newLocal, type Typed, type TypedOf } from "../check/tree";
import { mentionOf } from "../lex/source-text";
import type { Label, Place, Value } from "../program/code";
import { placeOf, type Builder, type Pending } from "./builder";
import { branch, either } from "./control";
import { effect } from "./effects";

function bit(value: bigint): Value {
  return { kind: "constant", scalar: "i32", value };
}

export function temporaryPlace(b: Builder, node: TypedOf<"temporary">): Place {
  const { variable, construct, destroy, span } = node;
  b.temporaries.add(variable);
  effect(b, construct);
  if (destroy) {
    // After a branch it may not have been made, so a flag says whether it was.
    const flag = b.mayHaveBranched ? newLocal(null, INT, span) : null;
    if (flag) {
      b.temporaries.add(flag);
      b.store(placeOf(flag, mentionOf(span)), bit(1n));
    }
    b.cleanups.push({ destroy, flag });
  }
  return placeOf(variable, mentionOf(span));
}

/** Takes the pending temporaries, and gives what emits their ends. Marks go stale. */
function takeCleanups(b: Builder, from: number, start: number): () => void {
  const taken = b.cleanups.splice(from);
  for (const { destroy, flag } of taken) {
    if (flag) b.store(placeOf(flag, mentionOf(destroy.span)), bit(0n), start);
  }
  return () => endTemporaries(b, taken);
}

export function endTemporaries(b: Builder, pending: readonly Pending[]): void {
  for (const { destroy, flag } of [...pending].reverse()) {
    const end = (): void => effect(b, destroy);
    if (flag) either(b, variableNode(flag, destroy.span), end, () => undefined);
    else end();
  }
}

export function emitCleanups(b: Builder): void {
  if (b.cleanups.length > 0) takeCleanups(b, 0, b.actionStart)();
}

/** As `branch`, with the temporaries of the test ended on both ways out. */
export function branchAndClean(b: Builder, test: Typed, when: boolean, to: Label): void {
  branch(b, test, when, to);
  if (b.cleanups.length === 0) return;
  const [taken, past] = [b.label(), b.label()];
  for (let i = b.actionStart; i < b.mark; i++) {
    const one = b.instructions[i];
    if ("to" in one && one.to === to) b.instructions[i] = { ...one, to: taken };
  }
  const emit = takeCleanups(b, 0, b.actionStart);
  emit();
  b.emit({ kind: "jump", to: past });
  b.emit({ kind: "label", label: taken });
  emit();
  b.emit({ kind: "jump", to });
  b.emit({ kind: "label", label: past });
}

/** Each round ends its own temporaries. */
export function repeat(b: Builder, { test, body }: TypedOf<"repeat">): void {
  const [top, end] = [b.label(), b.label()];
  b.emit({ kind: "label", label: top });
  branch(b, test, false, end);
  const [from, start] = [b.cleanups.length, b.mark];
  effect(b, body);
  takeCleanups(b, from, start)();
  b.emit({ kind: "jump", to: top });
  b.emit({ kind: "label", label: end });
}
