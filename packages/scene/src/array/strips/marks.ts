import { indexAt, resolve, sizeOf } from "@mazestep/recorder";
import type { FunctionCode, Reader, Sequence } from "@mazestep/recorder";
import { rolesOf } from "../../shapes/roles";
import { sequenceOf } from "../../shapes/sequence";
import { datumIn, variablesOf, type Activation, type Variable } from "../../shapes/variables";
import { integerIn } from "../../shapes/ways";
import type { Study } from "../../study/facts";
import type { Mark } from "../types";
import { isSearchable } from "./recent-uses";

/** Helpers further out than this from the innermost call have no marks. */
const MAX_CALLS = 4;

/** The index that an address has, also just past the end. Null if it lies elsewhere. */
function indexOf(elements: Sequence, address: number): number | null {
  const { count, type } = elements;
  const index = indexAt(elements, address);
  if (index >= 0) return index;
  return count > 0 && address === elements.at(count - 1).address + sizeOf(type) ? count : null;
}

/** Finds the integers and pointers that stand for places in a sequence. */
export class Marker {
  private readonly indexes = new Map<
    FunctionCode | null,
    [sequence: Variable, index: Variable][]
  >();

  /** `names` are drawn as arrows, and not as marks. */
  constructor(
    private readonly study: Study,
    private readonly names: readonly Variable[],
  ) {
    for (const [sequence, positions] of rolesOf(study.recording.program).positions) {
      for (const [index, role] of positions) {
        const code = index.code ?? sequence.code;
        if (role === "index" && (index.code || this.isMoved(index)))
          this.indexes.set(code, [...(this.indexes.get(code) ?? []), [sequence, index]]);
      }
    }
  }

  /**
   * Those of the innermost recursive call and its helpers or, with none, of the nearest call that has
   * any. From `end` on, only what moves is marked, since a length would stand there for ever.
   */
  marksOn(reader: Reader, elements: Sequence, calls: readonly Activation[], end: number): Mark[] {
    const { stepped } = rolesOf(reader.program);
    const { role, count } = elements;
    if (role === "queue" && count > 0)
      return [
        { label: "front", index: 0 },
        { label: "back", index: count - 1 },
      ];
    if (role === "stack" && count > 0) return [{ label: "top", index: count - 1 }];
    if (!["array", "list", "text"].includes(role) || !isSearchable(elements)) return [];
    const marks = new Map<string, Mark>();
    const seen = new Set<number>();
    const add = (call?: Activation): void => {
      for (const { variable, address, index } of this.placesIn(reader, elements, call)) {
        const { code, type } = variable;
        const isRecursive = code !== null && this.study.recursive.has(code) && end > 0;
        if (index >= end && type.kind === "integer" && !stepped.has(variable) && !isRecursive)
          continue;
        const label = variable.name.replace(/.*\./, "");
        if (!seen.has(address) && !marks.has(label)) marks.set(label, { label, index });
        seen.add(address);
      }
    };
    const near = calls.slice(0, MAX_CALLS);
    const innermost = near.findIndex(({ frame }) => this.study.recursive.has(frame.code));
    for (const call of innermost < 0 ? near : near.slice(0, innermost + 1))
      if (innermost >= 0 || marks.size === 0) add(call);
    add();
    return [...marks.values()];
  }

  private *placesIn(
    reader: Reader,
    elements: Sequence,
    call?: Activation,
  ): Generator<{ variable: Variable; address: number; index: number }> {
    const code = call?.frame.code ?? null;
    const stride = sizeOf(elements.type);
    for (const [sequence, variable] of this.indexes.get(code) ?? []) {
      const whole = datumIn(reader, sequence, call);
      const named = sequenceOf(reader, whole);
      const isAlike = named?.count && sizeOf(named.type) === stride;
      const start = isAlike ? indexAt(elements, named.at(0).address) : -1;
      const datum = start < 0 ? null : datumIn(reader, variable, call);
      const value = integerIn(reader, datum);
      if (datum && value !== null) yield { variable, address: datum.address, index: start + value };
    }
    const { cursors, subscripted } = rolesOf(reader.program);
    for (const variable of variablesOf(reader.program).get(code) ?? []) {
      const whole = this.names.includes(variable) ? null : datumIn(reader, variable, call);
      const datum = whole && whole.type.kind !== "array" ? resolve(reader, whole).datum : null;
      if (datum?.type.kind !== "pointer" || sizeOf(datum.type.target) !== stride) continue;
      const { address } = reader.follow(datum.address);
      const index = indexOf(elements, address);
      // One past the end may be where the next variable begins.
      const isOwn = index !== elements.count || reader.follow(datum.address).size === 0;
      const isFollowed = variable.name === variable.root.name && !subscripted.has(variable);
      const isWhole = index === 0 && !isFollowed && !cursors.has(variable);
      if (index !== null && isOwn && !isWhole) yield { variable, address: datum.address, index };
    }
  }

  /** A global that is set once, as a length is, marks nothing. */
  private isMoved(global: Variable): boolean {
    const { recording, changes } = this.study;
    const datum = recording.read(0, (reader) => datumIn(reader, global));
    return !datum || (changes.get(datum.address)?.length ?? 0) > 1;
  }
}
