import { sizeOf, type Named, type Reader, type Sequence } from "@mazestep/recorder";
import { sequenceOf } from "../shapes/sequence";
import { activationsOf, datumIn, datumOf, isParameter, variablesOf } from "../shapes/variables";
import type { Activation, Variable } from "../shapes/variables";
import {
  linkAt,
  nodeTypeAt,
  nodeTypeBehind,
  nodeTypeOf,
  type NodeType,
  type Pool,
} from "./node-type";

export interface NodeAt {
  /** Memory is used again, so an address alone does not tell one node from a later one. */
  readonly key: string;
  readonly address: number;
  readonly block: number;
  readonly isAlive: boolean;
}

/** A `wild` pointer leads to nothing that could be a node. */
export type Target = NodeAt | "null" | "unset" | "wild";

export const isNode = (target: Target): target is NodeAt => typeof target === "object";

/** A node outside the heap goes by its address, since it may be known without its block. */
export function nodeAt(reader: Reader, address: number, block: number, isAlive: boolean): NodeAt {
  return { key: `${address} ${reader.isInHeap(address) ? block : 0}`, address, block, isAlive };
}

/** Null while the pool does not exist. */
export function nodesOf(reader: Reader, { variable, home }: Pool): Sequence | null {
  const datum = datumOf(reader, variable, home ? activationsOf(reader, null, [home]) : []);
  return datum && sequenceOf(reader, datum);
}

/** A node of a pool goes by its index. */
export function pooledAt(elements: Sequence, index: number): NodeAt {
  return { key: `[${index}]`, address: elements.at(index).address, block: 0, isAlive: true };
}

/** Tells where the link that lies at an address leads. It holds for one instant. */
export type Targets = (slot: number) => Target;

export function targetsIn(reader: Reader, node: NodeType): Targets {
  const { pool } = node;
  if (!pool) return (slot) => pointedAt(reader, slot, node);
  const elements = nodesOf(reader, pool);
  return (slot) => {
    const index = reader.int(slot);
    if (index === null) return "unset";
    if (index <= pool.nil) return "null";
    return elements && index < elements.count ? pooledAt(elements, index) : "wild";
  };
}

function pointedAt(reader: Reader, slot: number, node: NodeType): Target {
  const datum = linkAt(node, slot);
  if (!reader.isInitialised(datum)) return "unset";
  const pointer = reader.pointer(datum);
  if (pointer.address === 0) return "null";
  if (reader.roomAt(pointer) < sizeOf(node.type)) return "wild";
  return nodeAt(reader, pointer.address, pointer.block, reader.follow(slot).size > 0);
}

/** A way into the nodes, from a variable. */
export interface Handle {
  readonly name: string;
  readonly variable: Variable;
  /** Undefined for a global. */
  readonly call: Activation | undefined;
  /** Where the pointer lies, or the node itself if the variable is one. */
  readonly slot: number;
  readonly target: Target;
  readonly isArgument: boolean;
  /** It is one of an array, where it may be left over from earlier. */
  readonly isInArray: boolean;
}

/** Of an array of pointers, such as a hash table, so many are followed. */
const MAX_ELEMENTS = 64;

/** The variables that lead to such nodes. The members of a node are not among them. */
export function holdersAmong(variables: readonly Variable[], node: NodeType): Variable[] {
  const { pool } = node;
  if (pool) return variables.filter((each) => pool.holders.has(each));
  const all = variables.filter(({ type }) => nodeTypeBehind(type) === node);
  const isWithin = (inner: Variable, outer: Variable): boolean =>
    inner !== outer &&
    inner.root === outer.root &&
    (outer.name === "this" || inner.name.startsWith(`${outer.name}.`));
  return all.filter((each) => !all.some((outer) => isWithin(each, outer)));
}

/** Those of the innermost call come first, and the globals last. */
export function handlesOf(reader: Reader, calls: readonly Activation[], node: NodeType): Handle[] {
  const variables = variablesOf(reader.program);
  const targetAt = targetsIn(reader, node);
  return [...calls, undefined].flatMap((call) =>
    holdersAmong(variables.get(call?.frame.code ?? null) ?? [], node).flatMap((variable) => {
      const datum = datumIn(reader, variable, call);
      const ways = datum ? waysIn(reader, { name: variable.name, datum }, node, targetAt) : [];
      return ways.map((way) => ({ variable, call, isArgument: isParameter(variable), ...way }));
    }),
  );
}

type WayIn = Pick<Handle, "name" | "slot" | "target" | "isInArray">;

function waysIn(
  reader: Reader,
  { name, datum }: Named,
  node: NodeType,
  targetAt: Targets,
): WayIn[] {
  const way = (name: string, slot: number, isInArray: boolean = false): WayIn => ({
    name,
    slot,
    target: targetAt(slot),
    isInArray,
  });
  const { type, address } = datum;
  if (node.pool || nodeTypeAt(type)) return [way(name, address)];
  if (nodeTypeOf(type)) {
    const block = reader.blockAt(address)?.id ?? 0;
    return [
      { name, slot: address, target: nodeAt(reader, address, block, true), isInArray: false },
    ];
  }
  const pointers = sequenceOf(reader, datum);
  if (!pointers?.count) return [];
  if (type.kind === "pointer") {
    // The address of a variable or of a link is one pointer, whatever lies after it.
    const block = reader.block(reader.pointer(datum).block);
    const isArray = block?.variable
      ? block.variable.type.kind === "array" && !nodeTypeOf(block.variable.type.element)
      : !nodeTypeOf(block?.heap?.call.allocates) && pointers.count > 1;
    if (!isArray) return [way(`*${name}`, pointers.at(0).address)];
  }
  return Array.from({ length: Math.min(pointers.count, MAX_ELEMENTS) }, (_, i) =>
    way(`${name}[${i}]`, pointers.at(i).address, pointers.role === "array"),
  ).filter(({ target }) => isNode(target));
}
