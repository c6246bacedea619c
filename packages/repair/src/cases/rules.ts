import type { FunctionCode, StepPoint } from "@mazestep/compiler";
import type { Lap, Reader, Runner, Work } from "@mazestep/recorder";
import type { Breach } from "./case";

/** A block that the program has not freed as it ends, even if a global still points to it. */
export function leakIn(reader: Reader): Breach | null {
  const heap = reader.unfreedBlock()?.heap;
  return heap ? { rule: "leak", allocated: heap.allocated.at } : null;
}

/** A method's class, and a template's arguments, may be written in several ways. */
const plainName = (name: string): string => name.replace(/<\w.*>/, "").replace(/^.*::/, "");

/** Runs until the function `name`, or one that it calls, is entered while it is in progress. */
export function* recursesIn(name: string, runner: Runner, lap: Lap): Work<boolean> {
  let isSeen = false;
  /** The calls in progress, from that of `name` inwards. */
  const calls: { code: FunctionCode; depth: number }[] = [];
  function onReached({ kind }: StepPoint): boolean {
    const call = kind === "enter" && !isSeen ? runner.reader.top : null;
    if (!call) return false;
    while ((calls.at(-1)?.depth ?? 0) >= call.depth) calls.pop();
    isSeen = calls.some(({ code }) => code === call.code);
    if (calls.length > 0 || plainName(call.code.name) === plainName(name)) calls.push(call);
    return true;
  }
  yield* runner.run({ ...lap, onReached, isWorthGoingOn: () => !isSeen });
  return isSeen;
}
