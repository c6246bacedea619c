import { INT, membersOf, pointerWithin, sizeOf, summarise } from "@mazestep/recorder";
import type { CType, Datum, Frame, Reader } from "@mazestep/recorder";
import type { Variable } from "../shapes/variables";
import { elementType, POINTER } from "../shapes/ways";

/** A member of a node. Its address is its offset. */
export interface Member {
  readonly name: string;
  readonly datum: Datum;
}

/** A struct that leads to others of its kind. There is one object for each such struct. */
export interface NodeType {
  readonly type: CType;
  /** Each is a pointer, an array or a container of pointers, or an index of the pool. */
  readonly links: readonly Member[];
  readonly values: readonly Member[];
  readonly pool?: Pool;
}

/** The array that holds every node, where links are its indexes. */
export interface Pool {
  readonly variable: Variable;
  /** The call that owns it. Null for a global. */
  readonly home: Frame | null;
  /** The variables that index it. */
  readonly holders: ReadonlySet<Variable>;
  /** The index that stands for no node. A negative one always does. */
  readonly nil: number;
}

/** Whether the member is one link, and not an array or a container of them. */
export const isOneLink = ({ datum: { type } }: Member): boolean =>
  type.kind === "integer" || nodeTypeAt(type) !== null;

/** The link that lies at this address. */
export const linkAt = ({ pool }: NodeType, address: number): Datum => ({
  type: pool ? INT : POINTER,
  address,
});

/** What a pointer or a smart pointer leads to. */
function pointeeOf(type: CType): CType | null {
  return (type.kind === "pointer" ? type : pointerWithin(type))?.target ?? null;
}

/** A struct as a node whose links are these members. Null if it has none. */
export function nodeTypeWith(type: CType, isLink: (member: Member) => boolean): NodeType | null {
  const members = membersOf({ type, address: 0 }).map(([name, datum]) => ({ name, datum }));
  const [links, values] = [members.filter(isLink), members.filter((each) => !isLink(each))];
  return links.length > 0 ? { type, links, values } : null;
}

const known = new WeakMap<object, NodeType | null>();

/** Null unless this very type is a node. */
export function nodeTypeOf(type: CType | null | undefined): NodeType | null {
  if (type?.kind !== "struct") return null;
  const { record } = type;
  const cached = known.get(record);
  if (cached !== undefined) return cached;
  const pointsHere = (each: CType | null): boolean => {
    const target = each && pointeeOf(each);
    return target?.kind === "struct" && target.record === record;
  };
  const node = nodeTypeWith(
    type,
    ({ datum }) => pointsHere(datum.type) || pointsHere(elementType(datum.type)),
  );
  known.set(record, node);
  return node;
}

/** The node that a pointer of this type leads to. */
export const nodeTypeAt = (pointer: CType | null): NodeType | null =>
  nodeTypeOf(pointer && pointeeOf(pointer));

/** The node that a variable is, points to, or holds pointers to. */
export const nodeTypeBehind = (type: CType): NodeType | null =>
  nodeTypeOf(type) ?? nodeTypeAt(type) ?? nodeTypeAt(elementType(type));

export const memberAt = ({ datum }: Member, node: number): Datum => ({
  ...datum,
  address: node + datum.address,
});

/** One of a node's values, without quotes. A pointer is known by what it leads to. */
export function valueText(
  reader: Reader,
  node: NodeType,
  address: number,
  index: number = 0,
): string {
  const member = node.values.at(index);
  if (!member) return "";
  const datum = memberAt(member, address);
  const target = pointeeOf(datum.type);
  const range = target && target.kind !== "void" ? reader.follow(datum.address) : null;
  const isOne = target && range && range.size > 0 && range.size === sizeOf(target);
  const text = summarise(reader, isOne ? { type: target, address: range.address } : datum);
  return text.replace(/^(?:→ )?(["'])(.+)\1$/, "$2");
}
