import { sizeOf, type StepPoint } from "@mazestep/compiler";
import { Register, type Machine } from "@mazestep/machine";
import type { Reader } from "../values/reader";
import { Dispatcher } from "./dispatcher";
import type { Moment } from "./moment";
import type { Points } from "./points";

/** Generated code can pause only between steps, so it is left by a throw. */
class Arrival extends Error {}

/** Runs part of the next step. False if it was run whole, and never came to the point. */
function runUpTo(machine: Machine, reader: Reader, point: StepPoint): boolean {
  const measure = (): never => {
    throw new Arrival();
  };
  const order = { probe: { points: [point], measure }, isListed: true };
  try {
    new Dispatcher(machine, reader, [order]).during(() => machine.run(machine.step + 1));
    return false;
  } catch (thrown) {
    if (thrown instanceof Arrival) return true;
    throw thrown;
  }
}

/**
 * Runs the machine's next step as far as a stop. Null if that step has no such stop. The machine
 * cannot run on from there, and must be restored.
 */
export function runToStop(
  machine: Machine,
  reader: Reader,
  points: Points,
  part: number,
): Moment | null {
  const { step, state } = machine;
  const { memory, map } = state;
  const point =
    part === 0 ? map.steps[memory.registers[Register.pc]]?.point : points.pointOfPart(part);
  const frame = point && points.canStopAt(point) && runUpTo(machine, reader, point) && reader.top;
  if (!point || !frame) return null;

  for (const variable of points.unsetAt(point)) {
    const [address, size] = [reader.addressOf(frame, variable), sizeOf(variable.type)];
    memory.shadow.fill(0xff, address, address + size);
    memory.touch(address, size);
  }
  return {
    step,
    point,
    next: point,
    isReturning: points.isReturning(point),
    reads: [],
    writes: [],
    decisions: [],
    libraryCalls: [],
    printed: { start: reader.outputLength, end: reader.outputLength },
    isCut: false,
  };
}
