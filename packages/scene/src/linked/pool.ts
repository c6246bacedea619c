// Nodes that are the elements of one array, and name each other by index.
import { INT, remembered, sizeOf, type CType, type Program } from "@mazestep/recorder";
import { rolesOf } from "../shapes/roles";
import {
  operationsOf,
  variableIn,
  variablesUnder,
  type Operation,
  type Term,
} from "../shapes/terms";
import type { Variable } from "../shapes/variables";
import { elementType } from "../shapes/ways";
import type { Study, Use } from "../study/facts";
import { nodeTypeOf, nodeTypeWith, type NodeType } from "./node-type";

const isIndex = (type: CType): boolean => type.kind === "integer" && sizeOf(type) === sizeOf(INT);

function recordIn(sequence: Variable | null): object | null {
  const element = sequence && elementType(sequence.type);
  return element?.kind === "struct" && !element.record.elements ? element.record : null;
}

export const poolsOf = remembered(findPools);

function findPools({ uses, recording }: Study): NodeType[] {
  const arrays = [...uses.values()].filter(({ variable }) => recordIn(variable));
  // With two arrays of one struct, an index could be meant for either.
  const isAlone = ({ variable }: Use): boolean =>
    arrays.filter((each) => recordIn(each.variable) === recordIn(variable)).length === 1;
  return arrays.filter(isAlone).flatMap((use) => poolOf(recording.program, use) ?? []);
}

/** A member is a link if the code uses its value as an index of the same array. */
function poolOf(program: Program, { variable, home, accesses }: Use): NodeType | null {
  const type = elementType(variable.type);
  if (!type || nodeTypeOf(type)) return null;
  const isPool = (sequence: Variable | null): boolean => recordIn(sequence) === recordIn(variable);
  const holders = new Set(
    [...rolesOf(program).positions]
      .flatMap(([sequence, positions]) => (isPool(sequence) ? [...positions] : []))
      .flatMap(([each, role]) => (role === "index" && isIndex(each.type) ? each : [])),
  );
  const isHolder = (each: Variable | null): boolean => each !== null && holders.has(each);

  function indexesIn(operation: Operation): readonly Term[] {
    if (operation.kind === "element")
      return isPool(variableIn(operation.of)) ? [operation.index] : [];
    if (operation.kind === "store")
      return isHolder(variableIn(operation.target)) ? [operation.value] : [];
    if (operation.kind !== "call") return [];
    return operation.callee.parameters.flatMap((root, i) =>
      variablesUnder(program, root).some(isHolder) ? operation.operands[i] : [],
    );
  }

  const followed = [...operationsOf(program).values()]
    .flat()
    .flatMap(indexesIn)
    .map((term) => term.kind === "element" && isPool(variableIn(term.of)) && term.member);
  const node = nodeTypeWith(
    type,
    ({ name, datum }) => followed.includes(name) && isIndex(datum.type),
  );
  if (!node) return null;
  const isFirstUsed = accesses.some(({ col, isWrite }) => col === 0 && isWrite);
  const isReadOnly = accesses.every(({ isWrite }) => !isWrite);
  const nil = isFirstUsed || (isReadOnly && accesses.some(({ col }) => col === 0)) ? -1 : 0;
  return { ...node, pool: { variable, home, holders, nil } };
}
