import { remembered, summarise, UNINITIALISED } from "@mazestep/recorder";
import type { Datum, FunctionCode, Reader, Sequence } from "@mazestep/recorder";
import { Rows } from "../../shapes/rows";
import { datumOf, mayHoldLiteral, type Activation, type Variable } from "../../shapes/variables";
import { callsWith } from "../../study/calls";
import type { Study, Use } from "../../study/facts";
import { countingOf, type Counting } from "./counting";
import { usedOf } from "./extent";
import { fillingOf, isBacktracked, type Filling } from "./filling";
import { rangeRuleOf, type RangeRule } from "./ranges";
import { isPerCall, ownerOf } from "./recursion";

/** How the run treats one sequence. */
export interface Habits {
  readonly variable: Variable;
  readonly use: Use;
  /** The most elements that were seen in use. */
  readonly extent: number;
  /** Of its longest value. */
  readonly characters: number;
  /** The recursive functions that use it. */
  readonly workers: ReadonlySet<FunctionCode>;
  readonly isPerCall: boolean;
  /** 1 if the run never touches index 0. */
  readonly base: number;
  readonly filling: Filling | null;
  readonly range: RangeRule | null;
  readonly counting: Counting | null;
  readonly isBacktracked: boolean;
  /** The recursion copies into it, and never reads it: it holds the best answer so far. */
  readonly isAnswer: boolean;
}

/** So many elements of each sample are measured for their width. */
const MEASURED = 32;

const habitsIn = remembered((study: Study) => remembered((each: Variable) => observe(study, each)));

export const habitsOf = (study: Study, variable: Variable): Habits => habitsIn(study)(variable);

/** Null while it does not exist. The rows of a grid are its elements. */
export function elementsIn(
  reader: Reader,
  variable: Variable,
  calls: readonly Activation[],
): Sequence | null {
  // Only the first call sees the whole of a literal that is handed down.
  const owners = mayHoldLiteral(variable) ? [...calls].reverse() : calls;
  return Rows.of(reader, datumOf(reader, variable, owners), 1)?.outer ?? null;
}

/** As short as it can be: a character has no quotes, and no value is no text. */
export function textOf(reader: Reader, datum: Datum): string {
  const text = summarise(reader, datum);
  if (text === UNINITIALISED) return "";
  const isCharacter = datum.type.kind === "integer" && datum.type.name === "char";
  if (!isCharacter) return text;
  // A zero ends a string only after a character. Otherwise it is a flag, or a small number.
  if (text === "0") return reader.state.memory.bytes[datum.address - 1] >= 32 ? "\\0" : text;
  return text === "' '" ? "␣" : text.replace(/^'(.)'$/, "$1");
}

function observe(study: Study, variable: Variable): Habits {
  const use = study.uses.get(variable) ?? {
    variable,
    home: null,
    accesses: [],
    sweeps: [],
    resizes: [],
  };
  const inRecursion = use.accesses.filter(({ call }) => call.isInRecursion);
  // A loop that clears the whole array before a recursion says nothing of how much is used.
  const telling = inRecursion.length > 0 ? inRecursion : use.accesses;
  let extent = telling.reduce((most, { col }) => Math.max(most, col + 1), 0);
  let characters = 1;
  for (const step of study.samples) {
    study.recording.read(step, (reader) => {
      const elements = elementsIn(reader, variable, callsWith(study, reader, [variable]));
      if (!elements) return;
      extent = Math.max(extent, usedOf(reader, elements, extent));
      for (let i = 0; i < Math.min(elements.count, extent, MEASURED); i++)
        characters = Math.max(characters, textOf(reader, elements.at(i)).length);
    });
  }
  const filling = fillingOf(study, use);
  const counting = filling ? null : countingOf(study, use, 0);
  const backtracked = isBacktracked(study, use);
  const copies = [...inRecursion, ...use.sweeps.filter(({ call }) => call.isInRecursion)];
  const isAnswer =
    !filling &&
    !backtracked &&
    !counting?.pops.length &&
    copies.length > 0 &&
    copies.every(({ isWrite }) => isWrite) &&
    !isPerCall(study, variable) &&
    // It is written whole, again and again.
    (use.sweeps.length > 0 ||
      inRecursion.filter(({ col }) => col === inRecursion[0].col).length > 1);
  return {
    variable,
    use,
    extent,
    characters,
    workers: new Set(inRecursion.flatMap(({ call }) => ownerOf(study, call)?.frame.code ?? [])),
    isPerCall: isPerCall(study, variable),
    base: Number(use.accesses.length > 0 && use.accesses.every(({ col }) => col > 0)),
    filling,
    counting,
    range: filling || counting ? null : rangeRuleOf(study, use, extent),
    isBacktracked: backtracked,
    isAnswer,
  };
}
