import type { Datum, Frame, Local, Reader, Static, StepPoint } from "@mazestep/recorder";
import { declares } from "../story/writes";

/** A call in progress, and where in its code it stands. */
export interface Activation {
  readonly frame: Frame;
  readonly point: StepPoint;
}

export interface Variable {
  readonly name: string;
  /** For a reference, what it refers to. */
  readonly datum: Datum;
  readonly isReference?: boolean;
}

export function isReference({ type }: Local | Static): boolean {
  return type.kind === "pointer" && type.implicit === "reference";
}

/** The calls in progress, innermost first. `innermost` is the point that the first stands at. */
export function* activations(reader: Reader, innermost: StepPoint): Generator<Activation> {
  let point: StepPoint | null = innermost;
  for (const frame of reader.frames()) {
    if (point) yield { frame, point };
    point = reader.callSiteOf(frame);
  }
}

export function activationAt(
  reader: Reader,
  innermost: StepPoint,
  depth: number,
): Activation | null {
  for (const each of activations(reader, innermost)) if (each.frame.depth === depth) return each;
  return null;
}

/**
 * The parameters and the variables that are in scope. `int a = f(), b = 2;` stops for `f` before it
 * comes to `b`, whose memory still holds what another call left there.
 */
export function variablesOf(reader: Reader, { frame, point }: Activation): (Local | Static)[] {
  const { memory } = reader.state;
  const isCalling = frame.depth === reader.depth && reader.next?.kind === "enter";
  return point.scope.variables().filter((variable) => {
    if (!isCalling || variable.storage !== "local" || !declares(point, variable)) return true;
    const address = reader.addressOf(frame, variable);
    return memory.lastWrite(address, 1) === reader.step || !memory.isInitialised(address, 1);
  });
}

export function localsOf(reader: Reader, call: Activation): Variable[] {
  const { frame } = call;
  return variablesOf(reader, call).flatMap((each) =>
    each.name === null
      ? []
      : { name: each.name, datum: reader.local(frame, each), isReference: isReference(each) },
  );
}

export function globalsOf(reader: Reader): Variable[] {
  return reader.program.statics.flatMap((each) =>
    each.name === null || each.owner !== null
      ? []
      : { name: each.name, datum: reader.global(each), isReference: isReference(each) },
  );
}
