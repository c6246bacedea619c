import { rangeOf, summarise, type Reader } from "@mazestep/recorder";
import { datumOf, type Activation, type Variable } from "../../shapes/variables";
import type { Study } from "../../study/facts";
import { aliasesOf, leadsTo, type Alias } from "../habits/aliases";
import { elementsIn } from "../habits/habits";
import type { Name } from "../types";
import type { Lane, Lanes, Texts } from "./lanes";
import { topOf } from "./progress";
import type { View } from "./window";

/** The pointers that share a lane's elements at some time in the run. */
export class Names {
  readonly pointers: readonly Variable[];
  private readonly aliases: readonly Alias[];
  /** It is read far back in the run, and stays the same over many steps. */
  private kept: { key: string; texts: Texts } | null = null;

  constructor(
    private readonly study: Study,
    private readonly lanes: Lanes,
  ) {
    this.aliases = aliasesOf(study).filter(({ of }) => lanes.variables.includes(of));
    const named = this.aliases.flatMap(({ of, pointer }) => [of, pointer]);
    // An array's own name is its title, unless only that would make the second arrow.
    const isArrow = (each: Variable): boolean =>
      each.type.kind === "pointer" || this.aliases.filter(({ of }) => of === each).length === 1;
    this.pointers = [...new Set(named.filter(isArrow))];
  }

  at(reader: Reader, lanes: readonly Lane[], calls: readonly Activation[]): Name[] {
    const { variables } = this.lanes;
    return this.pointers.map((pointer) => {
      const alias = this.aliases.find((each) => each.pointer === pointer);
      const datum = datumOf(reader, pointer, calls);
      const lane = lanes.findIndex(({ habits: { variable }, elements }) => {
        if (!datum || !elements) return false;
        if (datum.type.kind !== "pointer") return variable === pointer;
        return leadsTo(reader, datum, datumOf(reader, variable, calls), elements);
      });
      const keeps = alias?.isKeeper || this.lanes.habits[lane]?.isAnswer;
      return {
        name: pointer.name,
        home: variables.indexOf(alias && !variables.includes(pointer) ? alias.of : pointer),
        target: lane >= 0 ? lane : datum?.type.kind === "pointer" ? summarise(reader, datum) : null,
        tone: keeps ? "saved" : "active",
      };
    });
  }

  /** What a lane held when another name was last set to it, in order to keep it. */
  keptIn(
    reader: Reader,
    calls: readonly Activation[],
    names: readonly Name[],
    lane: number,
    view: View,
  ): Texts {
    const { variable, counting } = this.lanes.habits[lane];
    const keeper = this.aliases.find(
      ({ pointer, isKeeper }) =>
        isKeeper && pointer !== variable && names[this.pointers.indexOf(pointer)].target === lane,
    );
    const datum = keeper && datumOf(reader, keeper.pointer, calls);
    if (!datum) return [];
    const joined = reader.lastWrite(rangeOf(datum));
    const key = `${joined} ${lane} ${view.first} ${view.count}`;
    if (this.kept?.key === key) return this.kept.texts;
    const top = this.study.recording.read(joined, (then) => {
      const calls = this.lanes.callsAt(then);
      const elements = elementsIn(then, variable, calls);
      return counting && elements && topOf(then, counting, elements, calls);
    });
    // What lay above a stack's top was no part of the answer.
    const count = Math.min(view.count, (top ?? Infinity) - view.first);
    this.kept = { key, texts: this.lanes.textsAt(joined, lane, { ...view, count }) };
    return this.kept.texts;
  }
}
