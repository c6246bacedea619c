import { sizeOf, type Block, type Reader } from "@mazestep/recorder";
import { sequenceOf } from "../shapes/sequence";
import { isOneLink, memberAt, nodeTypeOf, type Member, type NodeType } from "./node-type";
import { nodesOf, isNode, nodeAt, pooledAt, targetsIn } from "./pointers";
import type { NodeAt, Target, Targets } from "./pointers";

export interface Link {
  readonly member: Member;
  /** Null unless the member holds several pointers. */
  readonly index: number | null;
  readonly slot: number;
  readonly target: Target;
}

export interface WebNode extends NodeAt {
  /** A freed node has none. */
  readonly links: readonly Link[];
  /** No pointer of the program leads to it any more. */
  readonly isLost: boolean;
}

/** Nodes by their keys, in the order in which they were reached. */
export type Web = ReadonlyMap<string, WebNode>;

/** A heap of up to so many blocks is searched for nodes that nothing points to. */
const SMALL_HEAP = 400;

/** A trie over bytes has this many links in a node. */
const MAX_LINKS = 256;

export const isHeapSmall = (reader: Reader): boolean => reader.heapBlockCount <= SMALL_HEAP;

/** The blocks that were made to be one such node, freed ones too. */
export function blocksOf(reader: Reader, node: NodeType): Block[] {
  return (isHeapSmall(reader) ? reader.heapBlocks() : []).filter(
    ({ heap, size }) => nodeTypeOf(heap?.call.allocates) === node && size < 2 * sizeOf(node.type),
  );
}

export function linksAt(
  reader: Reader,
  address: number,
  node: NodeType,
  targetAt: Targets = targetsIn(reader, node),
): Link[] {
  return node.links.flatMap((member) => {
    const datum = memberAt(member, address);
    const link = (index: number | null, slot: number): Link => ({
      member,
      index,
      slot,
      target: targetAt(slot),
    });
    if (isOneLink(member)) return [link(null, datum.address)];
    const pointers = sequenceOf(reader, datum);
    const length = Math.min(pointers?.count ?? 0, MAX_LINKS);
    return pointers ? Array.from({ length }, (_, i) => link(i, pointers.at(i).address)) : [];
  });
}

/** The elements that link to another. The rest of a pool is leaves, or is not in use. */
function linkersInPool(reader: Reader, node: NodeType, targetAt: Targets): NodeAt[] {
  const elements = node.pool && nodesOf(reader, node.pool);
  if (!elements) return [];
  const isBlank = (address: number): boolean =>
    reader.state.memory.bytes.subarray(address, address + sizeOf(node.type)).every((byte) => !byte);
  return Array.from({ length: Math.min(elements.count, SMALL_HEAP) }, (_, i) =>
    pooledAt(elements, i),
  ).filter(
    ({ address }) =>
      !isBlank(address) &&
      linksAt(reader, address, node, targetAt).some(({ target }) => isNode(target)),
  );
}

/**
 * The nodes nearest to `starts`. In a small heap these are all that there are, and in a large one
 * at most `most`.
 */
export function webOf(
  reader: Reader,
  node: NodeType,
  starts: readonly Target[],
  most: number,
): Web {
  const web = new Map<string, WebNode>();
  const limit = isHeapSmall(reader) ? SMALL_HEAP : most;
  const targetAt = targetsIn(reader, node);
  function spread(queue: NodeAt[], lost?: ReadonlySet<number>): void {
    for (const each of queue) {
      if (web.size >= limit) return;
      if (web.has(each.key)) continue;
      const links = each.isAlive ? linksAt(reader, each.address, node, targetAt) : [];
      const { key, address, block, isAlive } = each;
      web.set(key, { key, address, block, isAlive, links, isLost: lost?.has(block) ?? false });
      for (const { target } of links) if (isNode(target)) queue.push(target);
    }
  }
  spread([...starts.filter(isNode), ...linkersInPool(reader, node, targetAt)]);
  const others = blocksOf(reader, node)
    .filter(({ isAlive, size }) => isAlive && size >= sizeOf(node.type))
    .map(({ start, id }) => nodeAt(reader, start, id, true))
    .filter(({ key }) => !web.has(key));
  // Only the machine knows every pointer, so it alone says what is lost.
  if (others.length > 0) spread(others, new Set(reader.leakedBlocks(true)));
  return web;
}

/** The key of the node that a link leads to, if that is in the web. */
export function keyIn(web: Web, { target }: Pick<Link, "target">): string | null {
  return isNode(target) && web.has(target.key) ? target.key : null;
}

export const linkKey = (from: string, { member, index }: Link): string =>
  `${from} ${member.name} ${index}`;

/** The links to this node then lead nowhere. */
export function withoutNode(web: Web, key: string): Web {
  const cut = (link: Link): Link => (keyIn(web, link) === key ? { ...link, target: "null" } : link);
  const others = [...web.values()].filter((each) => each.key !== key);
  return new Map(others.map((each) => [each.key, { ...each, links: each.links.map(cut) }]));
}
