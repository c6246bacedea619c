import { summarise, type Reader, type Sequence } from "@mazestep/recorder";
import { rolesOf } from "../../shapes/roles";
import { levelsOf } from "../../shapes/rows";
import { sequenceOf } from "../../shapes/sequence";
import { datumIn, datumOf, isParameter, variablesOf } from "../../shapes/variables";
import type { Activation } from "../../shapes/variables";
import { integerIn } from "../../shapes/ways";
import type { Study } from "../../study/facts";
import { counterIn } from "../habits/counting";
import { innermostRecursive } from "../habits/recursion";
import type { Stack } from "../habits/stacking";
import type { Pile } from "../types";

const subscript = (index: number | null): string => (index === null ? "" : `[${index}]`);

/** What is written under a pile. */
export function captionsOf(
  study: Study,
  reader: Reader,
  stack: Stack,
  elements: Sequence | undefined,
  calls: readonly Activation[],
): Pick<Pile, "name" | "counter" | "labels"> {
  const { variable, row, counting } = stack;
  // A struct that holds both the elements and their counter is the stack.
  const isStruct = counting?.counter.root === variable.root;
  const name = isStruct ? variable.name.replace(/\.[^.]*$/, "") : variable.name;
  const datum = counting && counterIn(reader, counting, calls);
  const counter =
    counting &&
    counting.counter.name.replace(/.*\./, "") +
      subscript(counting.row ?? null) +
      subscript(counting.index);
  const call = innermostRecursive(study, calls);
  return {
    name: name + subscript(row),
    counter: datum?.type.kind === "integer" ? `${counter} = ${summarise(reader, datum)}` : null,
    labels: call && elements ? labelsOf(reader, call, stack, elements, calls) : [],
  };
}

/** The parameters that lead to a pile, or that are the number of its row. */
function labelsOf(
  reader: Reader,
  call: Activation,
  { variable, row }: Stack,
  elements: Sequence,
  calls: readonly Activation[],
): string[] {
  const whole = datumOf(reader, variable, calls);
  const header = row === null ? whole : sequenceOf(reader, whole)?.at(row);
  const rowIndexes = rolesOf(reader.program).positions.get(variable);
  const parameters = (variablesOf(reader.program).get(call.frame.code) ?? []).filter(isParameter);
  const labels = parameters.flatMap((parameter) => {
    const datum = parameter === variable ? null : datumIn(reader, parameter, call);
    const isRow = row !== null && rowIndexes?.has(parameter) && integerIn(reader, datum) === row;
    const target = levelsOf(parameter.type) === 1 ? sequenceOf(reader, datum) : null;
    const isSame =
      target?.role === "array"
        ? target.count > 1 && target.at(0).address === elements.at(0).address
        : target !== null && datum?.address === header?.address;
    return isRow || isSame ? (parameter.root.name ?? []) : [];
  });
  return [...new Set(labels)].filter((label) => label !== "this" && label !== variable.root.name);
}
