import {
  remembered,
  sizeOf,
  type Datum,
  type Frame,
  type Reader,
  type Sequence,
} from "@mazestep/recorder";
import { covers } from "../../shapes/recent";
import { rolesOf } from "../../shapes/roles";
import { levelsOf } from "../../shapes/rows";
import { operationsOf, variableIn } from "../../shapes/terms";
import { activationsOf, datumOf, isParameter, type Variable } from "../../shapes/variables";
import type { Study } from "../../study/facts";
import { elementsIn } from "./habits";
import { codesInRecursion } from "./recursion";

/** A pointer that was seen to be a second name for a sequence. */
export interface Alias {
  readonly pointer: Variable;
  readonly of: Variable;
  /** It was set to keep an answer, so a later change of the sequence is damage. */
  readonly isKeeper: boolean;
}

const MAX_POINTERS = 64;

/** A parameter that is only passed on, and a pointer that walks along, are no second names. */
export const aliasesOf = remembered(findAliases);

/** Whether a pointer leads to the first of these elements, or to the container or struct that has them. */
export function leadsTo(
  reader: Reader,
  pointer: Datum,
  owner: Datum | null,
  elements: Sequence,
): boolean {
  if (pointer.type.kind !== "pointer" || !reader.isInitialised(pointer)) return false;
  const { address } = reader.pointer(pointer);
  const { target } = pointer.type;
  if (address === elements.at(0).address && sizeOf(target) === sizeOf(elements.type)) return true;
  const whole = { address, size: sizeOf(target) };
  return target.kind === "struct" && owner !== null && covers(whole, owner.address);
}

/** The same member of another struct, as a shallow copy leaves it. */
function isTwin(pointer: Variable, of: Variable): boolean {
  const memberOf = ({ name, root }: Variable): string => name.slice(root.name?.length);
  return memberOf(pointer) !== "" && memberOf(pointer) === memberOf(of);
}

function findAliases(study: Study): readonly Alias[] {
  const { recording, variables, uses } = study;
  const { cursors, copies, writers } = rolesOf(recording.program);
  const inRecursion = codesInRecursion(study);
  const pointers = variables
    .filter((each) => each.type.kind === "pointer" && levelsOf(each.type) > 0)
    .filter((each) => !cursors.has(each) && each.root.name !== "this")
    .filter((each) =>
      isParameter(each)
        ? copies.has(each) && each.name === each.root.name
        : !each.code || !inRecursion.has(each.code),
    )
    .slice(0, MAX_POINTERS);
  const worked = new Set(
    [...inRecursion].flatMap((code) =>
      (operationsOf(recording.program).get(code) ?? []).map((operation) =>
        operation.kind === "element" ? variableIn(operation.of) : null,
      ),
    ),
  );
  const owners = [...uses.keys()].filter(({ type }) => levelsOf(type) === 1).slice(0, MAX_POINTERS);
  // Of two pointers to one block, the one that the program works through is its first name.
  owners.sort((a, b) => Number(writers.has(b)) - Number(writers.has(a)));

  /** A recursion sets it for its caller, or a loop sets it to the same block again. */
  function isKept(reader: Reader, address: number): boolean {
    const joined = reader.lastWrite({ address, size: 8 });
    const home: Frame | null = reader.variableAt(address)?.frame ?? null;
    const setter = joined > 0 ? recording.read(joined, ({ top }) => top) : null;
    const isByRecursion =
      !!setter && inRecursion.has(setter.code) && setter.depth > (home?.depth ?? 0);
    return isByRecursion || !!study.changes.get(address)?.some(({ by }) => by === 0);
  }

  const found = new Map<Variable, Alias>();
  for (const step of pointers.length > 0 ? study.samples : []) {
    recording.read(step, (reader) => {
      const calls = activationsOf(reader, recording.moment(step).point);
      const seen = new Set<number>();
      for (const of of owners) {
        const [own, elements] = [datumOf(reader, of, calls), elementsIn(reader, of, calls)];
        if (!own || !elements || seen.has(own.address)) continue;
        if (own.type.kind === "pointer") seen.add(own.address);
        for (const pointer of pointers) {
          const datum = datumOf(reader, pointer, calls);
          if (!datum || seen.has(datum.address) || !leadsTo(reader, datum, own, elements)) continue;
          seen.add(datum.address);
          const mayKeep = !writers.has(pointer) && !worked.has(pointer);
          if (found.get(pointer)?.isKeeper) continue;
          const isKeeper = mayKeep && (isTwin(pointer, of) || isKept(reader, datum.address));
          found.set(pointer, { pointer, of, isKeeper });
        }
      }
    });
  }
  return [...found.values()];
}
