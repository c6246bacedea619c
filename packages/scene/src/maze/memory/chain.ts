import type { Cell } from "@mazestep/core";
import { rangeOf, type ByteRange, type CType, type Datum, type Reader } from "@mazestep/recorder";
import { pack, type Cells } from "../model/cells";
import type { CellBinding, ListBinding } from "../model/binding";
import { itemReader, type ItemReader } from "./cell-shape";
import { Unbound, type Reference, type Scope } from "../../shapes/scope";
import { wayInto, type Way } from "../../shapes/ways";
import { itemsPath, pathOf, type List } from "./list";

/** A linked stack or queue. */
export class Chain implements List {
  readonly firstSlot = 0;
  readonly isWhole = true;
  private readonly reader: Reader;
  private readonly head: Reference;
  private readonly tail: Reference | null;
  private readonly node: CType;
  private readonly link: Way;
  private readonly read: ItemReader;
  private readonly hasHeadNode: boolean;

  /** Throws `Unbound`. */
  constructor(
    scope: Scope,
    readonly binding: ListBinding,
    names: CellBinding,
    cols: () => number,
  ) {
    this.reader = scope.reader;
    this.head = scope.need(itemsPath(binding));
    this.tail = binding.end === undefined ? null : scope.need(pathOf(binding, binding.end));
    this.hasHeadNode = binding.shift?.[0] === 1;
    const { type } = this.head.way;
    const node = type.kind === "pointer" ? type.target : null;
    const link = node && wayInto(node, [binding.next ?? ""]);
    const read = node && itemReader(this.reader, node, names, cols);
    if (!read || link?.type.kind !== "pointer" || link.rest.length > 0)
      throw new Unbound(itemsPath(binding));
    [this.node, this.link, this.read] = [node, link, read];
  }

  get length(): number {
    return this.nodes().length;
  }

  counters(passed?: ByteRange[]): ByteRange[] {
    const head = this.head.datum(passed);
    const first = head && this.hasHeadNode ? this.reader.follow(head.address) : null;
    if (head && first) passed?.push(rangeOf(head));
    const link = first?.size && { type: this.link.type, address: first.address + this.link.offset };
    return [head, link, this.tail?.datum(passed)].flatMap((each) => (each ? [rangeOf(each)] : []));
  }

  cell(index: number): Cell | null {
    const datum = this.datum(index);
    return datum && this.read(datum.address);
  }

  last(): Cell | null {
    const address = this.nodes().at(-1);
    return address === undefined ? null : this.read(address);
  }

  datum(index: number): Datum | null {
    const address = this.nodes()[index];
    return address === undefined ? null : { type: this.node, address };
  }

  cells(): Cells {
    return pack(this.nodes().flatMap((address) => [this.read(address)].filter((cell) => !!cell)));
  }

  /**
   * The nodes' addresses. The walk ends at a link that is null, unset or stale, or that closes a
   * ring.
   */
  private nodes(): number[] {
    let nodes: number[] = [];
    for (let at = this.head.datum()?.address; at !== undefined;) {
      const { address, size } = this.reader.follow(at);
      if (size <= this.link.offset) break;
      // Floyd's test: in a ring, the nth node is sooner or later the same as the (n/2)th.
      if (address === nodes[nodes.length >> 1]) {
        nodes = [...new Set(nodes)];
        break;
      }
      nodes.push(address);
      at = address + this.link.offset;
    }
    if (this.hasHeadNode) nodes.shift();
    return this.tail ? nodes : nodes.reverse();
  }
}
