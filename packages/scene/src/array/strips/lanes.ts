import { elementsOf, sizeOf, type Reader, type Sequence } from "@mazestep/recorder";
import { datumOf, type Activation, type Variable } from "../../shapes/variables";
import { callsWith } from "../../study/calls";
import type { Study } from "../../study/facts";
import { elementsIn, habitsOf, textOf, type Habits } from "../habits/habits";
import type { Strip } from "../types";
import { indexesIn, type View } from "./window";

/** One variable at one step. */
export interface Lane {
  readonly habits: Habits;
  readonly state: Strip["state"];
  readonly elements: Sequence | null;
  /** The step at which its values are read. What is gone or freed is shown as it ended. */
  readonly step: number;
}

/** The values in a view. Undefined where there is no such element. */
export type Texts = readonly (string | undefined)[];

/** Finds the elements of some variables at any step. */
export class Lanes {
  readonly habits: readonly Habits[];

  constructor(
    private readonly study: Study,
    readonly variables: readonly Variable[],
  ) {
    this.habits = variables.map((variable) => habitsOf(study, variable));
  }

  callsAt(reader: Reader, point: Activation["point"] = null): Activation[] {
    return callsWith(this.study, reader, this.variables, point);
  }

  at(reader: Reader, calls: readonly Activation[]): Lane[] {
    const { step } = reader;
    const starts: number[] = [];
    return this.habits.map((habits, i): Lane => {
      const live = elementsIn(reader, habits.variable, calls);
      const lane: Lane = live
        ? { habits, state: "present", elements: live, step }
        : (freed(reader, habits, calls) ??
          (i === 0 ? this.gone(reader, habits, calls) : null) ?? {
            habits,
            state: "absent",
            elements: null,
            step,
          });
      const start = lane.elements?.count ? lane.elements.at(0).address : NaN;
      if (starts.some((each) => each === start))
        return { ...lane, state: "shared", elements: null };
      starts.push(start);
      return lane;
    });
  }

  /** With `later`, there are none if the variable then belonged to another call than it does there. */
  textsAt(step: number, lane: number, view: View, later?: readonly Activation[]): Texts {
    const variable = this.variables[lane];
    const homeIn = (calls: readonly Activation[]): number | undefined =>
      calls.find(({ frame }) => frame.code === variable.code)?.frame.entered;
    return this.study.recording.read(step, (reader) => {
      const calls = this.callsAt(reader);
      const isSame = !later || homeIn(calls) === homeIn(later);
      const elements = isSame ? elementsIn(reader, variable, calls) : null;
      return indexesIn(view).map((index) =>
        elements && index < elements.count ? textOf(reader, elements.at(index)) : undefined,
      );
    });
  }

  /** A local whose last call has ended, so that End does not show an empty picture. */
  private gone(reader: Reader, habits: Habits, calls: readonly Activation[]): Lane | null {
    const { recording, isWhole } = this.study;
    const { variable, use } = habits;
    const step = use.accesses.at(-1)?.step ?? Infinity;
    if (!isWhole || step >= reader.step || datumOf(reader, variable, calls)) return null;
    const elements = recording.read(step, (then) => elementsIn(then, variable, this.callsAt(then)));
    return { habits, state: "gone", elements, step };
  }
}

/** The freed block that a pointer still points to. */
function freed(reader: Reader, habits: Habits, calls: readonly Activation[]): Lane | null {
  const datum = datumOf(reader, habits.variable, calls);
  if (datum?.type.kind !== "pointer" || !reader.isInitialised(datum)) return null;
  const pointer = reader.pointer(datum);
  const release = reader.block(pointer.block)?.heap?.freed;
  if (!release) return null;
  const element = datum.type.target;
  const length = Math.floor(reader.roomAt(pointer) / sizeOf(element));
  const whole = { type: { kind: "array", element, length }, address: pointer.address } as const;
  return { habits, state: "freed", elements: elementsOf(reader, whole), step: release.step - 1 };
}
