import type { Instruction, Local } from "@mazestep/compiler";
import { Header, lookUp, type FrameLayout } from "../memory/layout";
import { Register } from "../memory/registers";
import { FRAME_WORD, inFrame } from "./addresses";
import { emitArguments, emitArrival, emitBlocks } from "./calls";
import { emitSections } from "./instructions";
import type { Held } from "./knowledge";
import type { Routine } from "./routines";
import { isWide } from "./scalars";
import { sectionsOf } from "./sections";
import { emitAssignment, heldCargo } from "./stores";
import { CLOSE_VARIABLES } from "./variable-blocks";
import type { RoutineActivation, RoutineVariable, Writer } from "./writer";

type DirectCall = Extract<Instruction, { kind: "call" }>;

const VIA = `registers[${Register.via}]`;

/** Names for as much of a scalar as it needs. */
function heldAs(name: string, scalar: Held["scalar"], isDoubted: boolean): Held {
  const high = isWide(scalar) ? `${name}h` : "0";
  return { scalar, low: name, high, shadow: isDoubted ? `${name}s` : "0" };
}

/** Those parts of `value` for which `shape` has a name. */
function partsOf(shape: Held, value: Held = shape): string[] {
  const parts = (["low", "high", "shadow"] as const).filter((part) => shape[part] !== "0");
  return parts.map((part) => value[part]);
}

/** A variable that is left undefined would make the engine box every number that joins it. */
function declare(w: Writer, held: Held): Held {
  for (const name of partsOf(held)) w.add(`var ${name}=0;`);
  return held;
}

/** The parameters that are passed as JavaScript's arguments. */
function parametersOf(w: Writer, { code, variables }: Routine): Map<Local, Held> {
  return new Map(
    code.parameters.flatMap((local, i): [Local, Held][] => {
      const scalar = variables.get(local);
      return scalar ? [[local, heldAs(`a${i}`, scalar, w.target.doubts.has(local))]] : [];
    }),
  );
}

export function emitRoutineCall(w: Writer, call: DirectCall, routine: Routine): void {
  const { layout, map } = w.target.state;
  const { code } = routine;
  const start = w.frame.size;
  const cargoes = emitArguments(w, call);
  emitArrival(w, call, cargoes);
  const given = new Map<Local, Held>();
  code.parameters.forEach((local, i) => {
    const { held, size, alignment, writeTo } = cargoes[i];
    if (held && routine.variables.has(local)) return void given.set(local, held);
    const address = inFrame(start + lookUp(layout.frameOf(code).offsets, local));
    w.add(writeTo(address));
    w.markDirty(address, size, alignment);
  });

  // Findings in the routine name this call.
  if (!w.code.isHidden) w.add(`${VIA}=${map.pcOf(call.resume)};`);
  const isInlined = routine.isInlined && !w.isRunOnce && !w.target.isObserved;
  const held = isInlined ? emitBody(w, routine, start, given) : emitJump(w, routine, given);
  if (!w.code.isHidden) w.add(`${VIA}=0;`);

  const isStored = w.target.routines.isResultStored(w.code, call);
  w.known.result = held && { held, isStored };
  if (!held || !isStored) return;
  const { size, alignment, writeTo } = heldCargo(held);
  w.add(writeTo(inFrame(start + Header.result)));
  w.markDirty(inFrame(start + Header.result), size, alignment);
}

/** The result's low half is returned. Its high half and its shadow come back in `handed`. */
function emitJump(w: Writer, routine: Routine, given: ReadonlyMap<Local, Held>): Held | null {
  const { code, result: scalar } = routine;
  const { index } = w.target.state.layout.frameOf(code);
  const words = [...parametersOf(w, routine)].flatMap(([local, shape]) =>
    partsOf(shape, lookUp(given, local)),
  );
  const callee = w.link("routine", index);
  const low = w.bind(`${callee}(${[`${FRAME_WORD}+${w.frame.size >> 2}`, ...words]})`);
  w.forget();
  if (!scalar) return null;
  const high = isWide(scalar) ? w.bind("handed[0]") : "0";
  return { scalar, low, high, shadow: w.target.doubts.has(code) ? w.bind("handed[1]") : "0" };
}

/** Writes the writer's function as a routine of its own, and gives the names of its parameters. */
export function emitRoutine(w: Writer): string[] {
  const routine = w.target.routines.of(w.code);
  if (!routine) throw new Error("Only a routine can be called as one");
  const parameters = parametersOf(w, routine);
  w.add(`var step=registers[${Register.step}];`);
  const result = emitBody(w, routine, 0, parameters);
  if (result && isWide(result.scalar)) w.add(`handed[0]=${result.high};`);
  if (result && w.target.doubts.has(w.code)) w.add(`handed[1]=${result.shadow};`);
  w.add(`return ${result?.low ?? 0};`);
  return [FRAME_WORD, ...[...parameters.values()].flatMap((held) => partsOf(held))];
}

function shifted(frame: FrameLayout, start: number): FrameLayout {
  const shift = (offsets: ReadonlyMap<Local, number>): Map<Local, number> =>
    new Map([...offsets].map(([local, offset]) => [local, start + offset]));
  const { size, offsets, blockIdOffsets } = frame;
  return {
    ...frame,
    size: start + size,
    offsets: shift(offsets),
    blockIdOffsets: shift(blockIdOffsets),
  };
}

/** A parameter that is never assigned stands for its argument, with all that is known of that. */
function emitVariables(
  w: Writer,
  { code, variables }: Routine,
  prefix: string,
  given: ReadonlyMap<Local, Held>,
): RoutineActivation["values"] {
  const assigned = new Set(
    code.instructions.map((one) =>
      "place" in one && one.place.root.kind === "variable" ? one.place.root.variable : null,
    ),
  );
  return new Map(
    [...variables].map(([local, scalar], i): [Local, RoutineVariable] => {
      const argument = given.get(local);
      if (argument && !assigned.has(local)) return [local, { ...argument, isAssigned: false }];
      const own = declare(w, heldAs(`${prefix}v${i}`, scalar, w.target.doubts.has(local)));
      if (argument) emitAssignment(w, own, argument);
      return [local, { ...own, isAssigned: true }];
    }),
  );
}

function emitBody(
  w: Writer,
  routine: Routine,
  start: number,
  given: ReadonlyMap<Local, Held>,
): Held | null {
  const { state, routines, doubts } = w.target;
  const { code } = routine;
  const outer = w.activation;
  const prefix = w.newPrefix();
  const exit = `${prefix}end`;
  const sections = sectionsOf(state.map, routines, code);
  const loops = sections.filter(({ loopLength }) => loopLength > 0).map(({ pc }) => pc);

  // The value of a single `return` needs no variable, and so keeps what is known of it.
  const isJoined = code.instructions.filter(({ kind }) => kind === "return").length > 1;
  const joined =
    routine.result && isJoined
      ? declare(w, heldAs(`${prefix}result`, routine.result, doubts.has(code)))
      : null;
  let result = joined;
  const leave = (value: Held | null): void => {
    if (joined && value) emitAssignment(w, joined, value);
    else result = value;
    w.end(w.breakTo(exit));
  };

  const values = emitVariables(w, routine, prefix, given);
  const markedBytes = outer.routine?.markedBytes ?? (start === 0 ? 0 : outer.frame.size);
  const frame = shifted(state.layout.frameOf(code), start);
  w.activation = {
    code,
    frame,
    routine: { ...routine, prefix, start, markedBytes, values, leave },
  };
  const blocks = frame.blockIdOffsets.size;
  emitBlocks(w);
  if (loops.length > 0) w.add(`var pc=${sections[0].pc};`);
  w.open(exit);
  emitSections(w, sections, loops.length > 0 ? [sections[0].pc, ...loops] : [], "return 0;");
  w.close(exit);
  if (blocks > 0) {
    w.add(`${w.callOf(CLOSE_VARIABLES, blocks)};`);
    w.forget();
  }
  w.activation = outer;
  return result;
}
